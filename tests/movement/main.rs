//! The rules of movement, each checked through `World::step`. `docs/moves.md` states them.

mod body;
mod course;
mod crates;
mod crouch;
mod crush;
mod determinism;
mod dive;
mod dodge;
mod double_jump;
mod forgiveness;
mod jumping;
mod ledges;
mod momentum;
mod moving_floors;
mod never_lost;
mod one_way;
mod pairs;
mod props;
mod rig;
mod rooms;
mod running;
mod seams;
mod soak;
mod status;
mod tuning_file;
mod walls;
