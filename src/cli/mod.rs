//! The command line: one file for each command.
//!
//! A command has an `Args` and a `fn run(Args) -> anyhow::Result<ExitCode>`. An error is printed
//! here, and exits with 1; wrong usage exits with 2.

pub mod args;
pub mod output;

mod check;
mod replay;
mod run;
mod solve;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

/// A momentum platformer on real rigid-body physics. With no command, it starts the game.
#[derive(Parser)]
#[command(name = "careen", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Simulate a map with no window, and print JSON Lines
    Run(run::Args),
    /// Report a map's problems, and draw its collision
    Check(check::Args),
    /// Search for a way to the goal, with the real physics
    Solve(solve::Args),
    /// Watch a replay, verify it, or print its inputs
    Replay(replay::Args),
}

pub fn main() -> ExitCode {
    match dispatch(Cli::parse().command) {
        Ok(code) => code,
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::note(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn dispatch(command: Option<Command>) -> Result<ExitCode> {
    let Some(command) = command else {
        Cli::command().print_help()?;
        return Ok(ExitCode::SUCCESS);
    };
    match command {
        Command::Run(args) => run::run(args),
        Command::Check(args) => check::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Replay(args) => replay::run(args),
    }
}
