use careen::input::{Button, Input};
use careen::replay::{MAX_SCRIPT_TICKS, Script};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn script(text: &str) -> Script {
    text.parse().unwrap()
}

#[test]
fn each_line_holds_its_buttons_for_its_ticks() {
    let script = script("2  # settle\n1 right\n2 right jump\n");
    let right = Input::NONE.with(Button::Right);
    let jump = right.with(Button::Jump);
    assert_eq!(script.inputs().collect::<Vec<_>>(), [Input::NONE, Input::NONE, right, jump, jump]);
    assert_eq!((script.ticks(), script.input(4), script.input(5)), (5, jump, Input::NONE));
}

#[test]
fn a_script_as_people_type_it_is_the_clean_one() {
    let clean = script("10\n30 right\n20 right dodge-left\n");
    for typed in [
        "10\r\n30 right\r\n20 right dodge-left",
        "10\r30 right\r20 right dodge-left\r",
        "\u{feff}10\n\n  \n\u{feff}30\tRIGHT#go\n# 5 left\n020 Dodge_Left right right\n",
        "10\n0 jump\n15 right\n15\u{a0}right\n20, right+DodgeLeft\n",
    ] {
        assert_eq!(script(typed), clean, "{typed:?}");
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (text, message) in [
        ("1\r\n\r\n5 rihgt", "line 3: `rihgt` is not a button; did you mean `right`?"),
        ("5 dodge left", "write `dodge-left` or `dodge-right`"),
        ("5 fly", "the buttons are left, right, up, down, jump, dodge-left, dodge-right, grab"),
        ("right 30", "expected a whole number of ticks"),
        ("-5 right", "found `-5`"),
        ("1.5 right", "found `1.5`"),
        ("1,000 right", "one whole number"),
        ("99999999999999999999999 right", "longer than the limit"),
        ("60000000\n60000000", "line 2: the script is longer than the limit"),
    ] {
        let error = text.parse::<Script>().unwrap_err().to_string();
        assert!(error.contains(message), "{text:?} gave {error}");
    }
}

#[test]
fn a_file_that_is_no_script_gets_a_short_message() {
    let error = "\0\u{1b}x".repeat(100_000).parse::<Script>().unwrap_err().to_string();
    assert!(error.len() < 300 && !error.contains('\u{1b}'), "{error}");
}

#[test]
fn the_longest_script_is_one_hold() {
    let script = script(&format!("{MAX_SCRIPT_TICKS} left"));
    assert_eq!((script.holds().count(), script.ticks()), (1, MAX_SCRIPT_TICKS));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn scripts_print_parse_and_truncate_as_their_inputs_do(
        holds in prop::collection::vec((0..5_usize, 0..1_u16 << Button::ALL.len()), 0..20),
        keep in 0..60_u32,
    ) {
        let inputs: Vec<Input> = holds.iter().flat_map(|&(n, bits)| vec![Input(bits); n]).collect();
        let mut whole: Script = inputs.iter().copied().collect();
        prop_assert_eq!(&script(&whole.to_string()), &whole);
        whole.truncate(keep);
        prop_assert_eq!(whole, inputs.into_iter().take(keep as usize).collect());
    }
}
