//! The command line: one file for each command.
//!
//! A command has an `Args` and a `fn run(Args) -> anyhow::Result<ExitCode>`. An error is printed
//! here, and exits with 1; wrong usage exits with 2.

pub mod args;
pub mod guard;
pub mod output;

mod audit;
mod bench;
mod check;
mod new;
mod pack;
#[cfg(feature = "game")]
mod play;
mod replay;
mod run;
mod solve;

use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

#[cfg(not(feature = "game"))]
const NO_WINDOW: &str = "this build has no window; `careen --help` lists what it can do";

/// A momentum platformer on real rigid-body physics. With no command, it starts the game.
#[derive(Parser)]
#[command(name = "careen", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[cfg(feature = "game")]
    #[command(flatten)]
    title: play::TitleArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Play one map, and reload it on each save
    #[cfg(feature = "game")]
    Play(play::Args),
    /// Needs the window, which this build lacks
    #[cfg(not(feature = "game"))]
    Play {
        #[arg(allow_hyphen_values = true, hide = true)]
        _words: Vec<std::ffi::OsString>,
    },
    /// Simulate a map with no window, and print JSON Lines
    Run(run::Args),
    /// Report the problems of maps or packs, and draw a map's collision
    Check(check::Args),
    /// Start a Tiled project with a small level, in which F5 plays the open map; or add a level to one
    New(new::Args),
    /// Check and prove a folder of levels, and write it as one file
    Pack(pack::Args),
    /// Search for a way to the goal, with the real physics
    Solve(solve::Args),
    /// Hold levels to the campaign's rules of design, by their proofs and ghosts
    Audit(audit::Args),
    /// Watch a replay, verify it, or print its inputs
    Replay(replay::Args),
    /// Measure contact handling: the cost of a tick, and the quality of its result
    Bench(bench::Args),
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    match dispatch(Cli::parse()) {
        Ok(code) => code,
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::note(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn dispatch(cli: Cli) -> Result<ExitCode> {
    let Some(command) = cli.command else {
        #[cfg(feature = "game")]
        return play::title(cli.title);
        #[cfg(not(feature = "game"))]
        anyhow::bail!(NO_WINDOW);
    };
    match command {
        #[cfg(feature = "game")]
        Command::Play(args) => play::run(args),
        #[cfg(not(feature = "game"))]
        Command::Play { .. } => anyhow::bail!(NO_WINDOW),
        Command::Run(args) => run::run(args),
        Command::Check(args) => check::run(args),
        Command::New(args) => new::run(args),
        Command::Pack(args) => pack::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Audit(args) => audit::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Bench(args) => bench::run(args),
    }
}
