//! Names match whatever their case, spaces, hyphens or underscores.

/// No name that we look for is longer, so longer ones need not be read to their end.
const LONGEST: usize = 64;

fn letters(name: &str) -> impl Iterator<Item = char> {
    let kept = name.chars().filter(|c| !c.is_whitespace() && !matches!(c, '-' | '_'));
    kept.flat_map(char::to_lowercase)
}

/// The form in which names that match are equal.
pub(super) fn key(name: &str) -> String {
    letters(name).collect()
}

pub(super) fn same(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

/// Where in `list` the name is.
pub(super) fn position(name: &str, list: &[&str]) -> Option<usize> {
    list.iter().position(|known| same(name, known))
}

/// The known name that `name` is a slip of the keyboard away from.
pub(super) fn near_miss<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let name: String = letters(name).take(LONGEST).collect();
    let slips = known.filter_map(|known| {
        let allowed = if known.len() > 6 { 2 } else { 1 };
        // A slip changes at most two members of the set of letters, which is quicker to compare.
        if (alphabet(&name) ^ alphabet(known)).count_ones() as usize > allowed * 2 {
            return None;
        }
        let slips = strsim::osa_distance(&name, &key(known));
        (1..=allowed).contains(&slips).then_some((slips, known))
    });
    slips.min().map(|(_, known)| known)
}

/// One bit for each letter that is used.
fn alphabet(name: &str) -> u32 {
    name.bytes().filter(u8::is_ascii_alphabetic).fold(0, |used, letter| used | 1 << (letter % 32))
}
