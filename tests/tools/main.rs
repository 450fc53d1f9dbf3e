//! The command line, input scripts, replays and the solver.

mod examples;
mod leaks;
mod levels;
mod support;

mod audit;
mod bench;
mod outputs;
mod packs;
mod replay;
mod replay_command;
mod run_command;
mod script;
mod shipped;
mod solve_command;
mod solver;
mod stress;
