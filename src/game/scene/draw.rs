//! One frame of a scene, back to front.

use std::f32::consts::{PI, TAU};

use rapier2d::math::Pose;

use super::avatar::Outfit;
use super::objects::{Depth, Shown, tremble};
use super::{GhostSample, Nearby, Palette, Shot, Visuals, camera, outlines, sky};
use crate::game::paint::{Color, Painter, Style, Transform, rect, rounded, v};
use crate::level::{Bounds, Kind, Vector};
use crate::map::scenery::{Layer, Placement, Viewpoint};
use crate::runner::State;
use crate::tuning::TICK;
use crate::world::{ObjectView, World};

/// How a frame is to be drawn.
pub struct DrawOptions<'a> {
    /// How far the frame is from the tick before to the last one, from 0 to 1.
    pub blend: f32,
    pub shake: bool,
    pub flashes: bool,
    /// How far to move the runner to the left, clear of a menu's panel, from 0 to 1.
    pub beside_panel: f32,
    /// The world, if its outlines, sensors and contacts are to be drawn on top.
    pub overlay: Option<&'a World>,
    /// A way to the goal, to draw as a dotted line.
    pub route: &'a [Vector],
}

impl Nearby {
    fn at(&self, blend: f32) -> ObjectView {
        let turn = (self.now.angle - self.before.angle + PI).rem_euclid(TAU) - PI;
        let position = self.before.position.lerp(self.now.position, blend);
        ObjectView { position, angle: self.before.angle + turn * blend, ..self.now }
    }
}

impl Visuals {
    /// What to clear the window to.
    pub fn background(&self) -> Color {
        let chosen =
            self.art.scenery.background.map(|[r, g, b, _]| Color::from_srgba([r, g, b, 255]));
        chosen.unwrap_or(self.art.palette.sky_top)
    }

    pub fn draw(&self, painter: &mut Painter, options: &DrawOptions) {
        let (art, blend) = (&*self.art, options.blend);
        let (scenery, palette) = (&art.scenery, art.palette);
        let time = self.time - TICK * (1.0 - blend);
        let mut shot = self.shot(blend);
        if options.beside_panel > 0.0 {
            let quarter = shot.height * painter.size.x / painter.size.y / 4.0;
            let beside = shot.centre.x.max(self.player.centre(blend).x + quarter);
            shot.centre.x += (beside - shot.centre.x) * options.beside_panel;
        }
        if options.shake {
            shot = Shot { centre: shot.centre + self.effects.shake_offset(time), ..shot };
        }
        let (size, view) = (painter.size, shot.bounds(painter.size.x / painter.size.y));
        let show = |near: &Nearby| {
            let since_event =
                self.events_at.get(&near.index).map_or(f32::INFINITY, |at| (time - at).max(0.0));
            let workings = self.workings.get(&near.index);
            Shown {
                art,
                index: near.index,
                now: near.at(blend),
                view,
                time,
                since_event,
                workings,
                blend,
            }
        };
        let shown: Vec<Shown> = self.objects.iter().map(show).collect();
        let (behind, in_front) = scenery.layers.split_at(scenery.behind_runner);
        let earth = art.earth.in_view(view, |area| art.back_walls_in(area));
        let last_distant = behind.iter().rposition(|layer| layer.parallax != Vector::ONE);
        let (backdrop, behind) = behind.split_at(last_distant.map_or(0, |last| last + 1));

        let (walls, behind) = behind
            .split_at(art.back_walls.map_or(0, |layer| (layer + 1).saturating_sub(backdrop.len())));

        if scenery.background.is_none() {
            sky::draw_backdrop(painter, shot.centre, palette);
        }
        painter.within(shot.to_screen(size), |painter| {
            self.draw_layers(painter, backdrop, view, blend);
            if let Some(chapter) = art.chapter {
                sky::draw_motes(painter, view, time, chapter);
            }
            self.draw_layers(painter, walls, view, blend);
            earth.draw_shadows(painter);
            art.lights.draw(painter, view, time, palette);
            if let Some(dressing) = art.dressing.as_ref().filter(|_| !scenery.is_bare) {
                dressing.draw_scenery(painter, view);
            }
            self.draw_layers(painter, behind, view, blend);
            shown.iter().for_each(|object| object.draw(painter, Depth::Behind));
            art.bare.draw(painter, view, palette.terrain, palette);
            art.dressing.iter().for_each(|dressing| dressing.draw_rims(painter, view));
            // Strata follow the ground's surface, and would give a secret hollow away.
            let opened = if art.secrets.is_empty() { 1.0 } else { self.veils.most_lifted() };
            painter.faded(opened, |painter| earth.draw_strata(painter));
            art.bare.draw_conveyors(painter, view, time, palette);
            shown.iter().for_each(|object| object.draw(painter, Depth::Level));
            shown.iter().for_each(|object| object.draw(painter, Depth::Fittings));
            for &dot in options.route.iter().filter(|&&dot| view.contains(Bounds::at(dot))) {
                painter.circle(dot, 0.07, palette.accent);
            }
            shown.iter().for_each(|object| object.draw(painter, Depth::Liquid));
            self.effects.draw(painter, blend);
            self.wake.draw(painter, self.player.centre(blend), palette);
            self.draw_runners(painter, options, view);
            // Only a trace goes over the runner, who must stay easy to see.
            painter.faded(0.1, |p| shown.iter().for_each(|object| object.draw(p, Depth::Liquid)));
            for (index, secret) in art.secrets.iter().enumerate() {
                painter.faded(1.0 - self.veils.lifted(index), |p| secret.draw(p, view, palette));
            }
            if let Some(earth) = &art.earth_with_secrets {
                painter.faded(1.0 - opened, |p| earth.in_view(view, |_| Vec::new()).draw_strata(p));
            }
            self.draw_layers(painter, in_front, view, blend);
            let pan = self.shot(1.0).centre - self.shot(0.0).centre;
            self.wake.draw_near_specks(painter, view, pan, self.player.centre(blend), palette);
            if let Some(world) = options.overlay {
                let cover = rect(view.min, view.max);
                painter.quad(cover, [palette.panel.faded(0.6); 4]);
                outlines::draw(painter, art, world, view, shown.iter().map(|s| (s.index, s.now)));
            }
        });
        let alarm = self.effects.hurt.max(self.player.runner().strain * 0.7);
        if options.flashes && alarm > 0.0 {
            sky::draw_vignette(painter, palette.hazard.faded(alarm * 0.3));
        }
        self.draw_curtain(painter, (time - self.respawned_at) / 0.25);
    }

    fn draw_layers(&self, painter: &mut Painter, layers: &[Layer], view: Bounds, blend: f32) {
        let pose_of = |index: usize| {
            let drawn = &self.art.level.objects[index];
            if let Kind::Rival { .. } = drawn.kind {
                let rival =
                    self.rivals.get(&index).filter(|it| it.runner().state != State::Dead)?;
                let feet = rival.centre(blend) + rival.runner().feet - rival.runner().centre;
                return Some(Pose::new(feet + drawn.position - drawn.foot(), drawn.angle));
            }
            let object = self.nearby(index)?.at(blend);
            let gone = matches!(drawn.kind, Kind::Gem | Kind::Breakable { .. }) && object.triggered;
            let crumbling =
                self.workings.get(&index).filter(|_| matches!(drawn.kind, Kind::Breakable { .. }));
            let shake = tremble(crumbling.and_then(|it| it.countdown), self.time, index);
            (!gone).then(|| Pose::new(object.position + shake, object.angle))
        };
        let viewpoint = Viewpoint { view, seconds: self.time.into(), pose_of: &pose_of };
        let scenery = &self.art.scenery;
        for layer in layers {
            let tint = Color::from_srgba(layer.tint.map(|channel| (channel * 255.0).round() as u8));
            let index = scenery.layers.element_offset(layer).unwrap_or_default();
            scenery.draw(layer, viewpoint, |mut quad| {
                let rival = quad.object.and_then(|object| self.rivals.get(&object));
                if let Some(rival) = rival.filter(|rival| rival.runner().facing < 0.0) {
                    let Placement { corner, across, down } = &mut quad.placement;
                    corner.x = 2.0 * rival.centre(blend).x - corner.x;
                    (across.x, down.x) = (-across.x, -down.x);
                }
                self.art.atlas.draw(
                    painter,
                    quad,
                    tint.faded(self.veils.opacity(scenery, index, quad, view)),
                );
            });
        }
    }

    fn draw_runners(&self, painter: &mut Painter, options: &DrawOptions, view: Bounds) {
        let (palette, blend) = (self.art.palette, options.blend);
        // The overlay shows the runner at its true size, beside its capsule.
        let growth = if options.overlay.is_some() { 1.0 } else { camera::growth(view.size().y) };
        for (row, (avatar, ghost)) in self.ghosts.iter().flatten().enumerate() {
            let centre = avatar.centre(blend);
            let apart = centre.distance(self.player.centre(blend));
            painter.faded((apart * 0.6).min(0.72), |painter| {
                let edge = palette.distance.darker(0.35);
                painter.within(avatar.grown(growth, blend), |painter| {
                    avatar.draw(painter, blend, &Outfit::plain(ghost.color), Some(edge));
                });
            });
            let head = centre + v(0.0, 1.3 * growth);
            painter.faded((apart - 2.0) * 0.4, |painter| {
                draw_name(painter, ghost, head, row, view, palette)
            });
        }
        for (_, rival) in self.rivals.iter().filter(|&(&index, _)| !self.art.scenery.has_art[index])
        {
            rival.draw_condition(painter, blend, palette);
            rival.draw(painter, blend, &Outfit::rival(palette), None);
        }
        let runner = self.player.runner();
        let mut outfit = Outfit::courier(palette);
        if runner.status.damp > 0 {
            outfit.scarf = outfit.scarf.mix(palette.water, 0.45);
            outfit.body = outfit.body.mix(palette.water, 0.25);
        }
        let blinks = !options.flashes || runner.status.immune % 8 < 4;
        if runner.state == State::Dead || runner.status.immune > 0 && blinks {
            outfit.body = outfit.body.mix(palette.text, 0.33);
            outfit.shade = outfit.shade.mix(palette.text, 0.3);
        }
        // A dark runner with a pale edge stands out from the sky, the trees and the ground alike.
        painter.within(self.player.grown(growth, blend), |painter| {
            painter.glow(self.player.centre(blend), 1.15, palette.runner_light.faded(0.3));
            self.player.draw_condition(painter, blend, palette);
            self.player.draw(painter, blend, &outfit, Some(palette.runner_light));
        });
    }

    /// A slanted curtain that draws back after a respawn, as `open` goes from 0 to 1.
    fn draw_curtain(&self, painter: &mut Painter, open: f32) {
        if open < 1.0 {
            let (size, slant) = (painter.size, painter.size.y * 0.25);
            let edge = (size.x + slant) * open.max(0.0).sqrt();
            let corners = [
                v(edge, 0.0),
                v(size.x + slant, 0.0),
                v(size.x + slant, size.y),
                v(edge - slant, size.y),
            ];
            painter.fill(corners, self.art.palette.panel);
        }
    }
}

/// A ghost's name over its `head`. That of one out of view waits at the edge, and points to it.
/// Each `row` has a height of its own, so that names do not cover each other.
fn draw_name(
    painter: &mut Painter,
    ghost: &GhostSample,
    head: Vector,
    row: usize,
    view: Bounds,
    palette: &Palette,
) {
    let size = view.size().y / 75.0;
    let style = Style { tracking: 0.08, ..Style::caption(size, ghost.color).centred() };
    let name: String = ghost.name.to_uppercase().chars().take(16).collect();
    let name = match head.x {
        x if x < view.min.x => format!("← {name}"),
        x if x > view.max.x => format!("{name} →"),
        _ => name,
    };
    let (half, lift) =
        (v(style.width(&name) / 2.0 + size * 0.7, size), v(0.0, row as f32 * size * 2.2));
    // Clear of the readouts above, and of signs below.
    let margin = half + v(size, size * 11.0);
    let place = head.max(view.min + margin).min(view.max - margin - lift) + lift;
    painter.within(Transform::at(place).scaled(1.0, -1.0), |painter| {
        painter
            .fill(rounded(Bounds { min: -half, max: half }, size * 0.5), palette.panel.faded(0.8));
        painter.text(&name, Vector::ZERO, style);
    });
}
