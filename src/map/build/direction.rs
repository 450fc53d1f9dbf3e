//! The objects that change what is seen, and not how the level plays: camera zones and secrets.

use std::mem;

use super::body::{Build, Drawn};
use super::builder::Builder;
use super::pieces::check_extent;
use crate::level::{Bounds, Frame, Outline};
use crate::map::diagnostic::Refusal;
use crate::map::scenery::CameraZone;
use crate::map::transform::Affine;
use crate::map::types::{self, Type};

impl Builder<'_> {
    /// `kind` is a camera zone or a secret.
    pub(super) fn add_direction(&mut self, kind: Type, drawn: Drawn<'_>) -> Result<(), Refusal> {
        let build = Build { one_way: false, needs_area: true };
        let mut pieces = self.pieces(drawn, &Affine::identity(), build)?;
        if pieces.len() == 0 {
            return Ok(());
        }
        check_extent(pieces.extent)?;
        if kind == Type::Secret {
            pieces.make_solid();
            self.secrets.push(pieces);
            return Ok(());
        }
        let mut values = self.values(drawn.label, drawn.site);
        let offset = [types::OFFSET_X, types::OFFSET_Y].map(|axis| values.number(&axis).into());
        let zone = CameraZone {
            bounds: Bounds::at(Default::default()),
            zoom: values.number(&types::ZOOM),
            offset: Frame::vector_from_map(offset),
            lock: values.flag(&types::LOCK) == Some(true),
        };
        self.camera_zones.push((pieces.extent, zone));
        Ok(())
    }

    /// The camera zones and the secrets, in the level's frame.
    pub(super) fn direction(
        &mut self,
        frame: Frame,
    ) -> Result<(Vec<CameraZone>, Vec<Vec<Outline>>), Refusal> {
        let zones = self.camera_zones.iter().map(|&(extent, zone)| {
            let [a, b] = [extent.min, extent.max].map(|corner| frame.point_from_map(corner.into()));
            CameraZone { bounds: Bounds::at(a).including(b), ..zone }
        });
        let zones = zones.collect();
        let secrets = mem::take(&mut self.secrets).into_iter();
        Ok((
            zones,
            secrets
                .map(|pieces| pieces.merge(frame, &mut self.effort))
                .collect::<Result<_, _>>()?,
        ))
    }
}
