//! The player as a monster's actions meet them.

use crate::dcss::terms::{Holiness, Resists};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Defence {
    pub ac_hundredths: i32,
    pub ev_hundredths: i32,
    /// The game keeps SH at twice what it displays.
    pub sh_two_hundredths: i32,
    pub blocks: i32,
    /// Replaces the GDR that the rule set would give.
    pub gdr: Option<Gdr>,
    pub resists: Resists,
    pub holiness: Holiness,
    pub see_invisible: bool,
    /// Levels of translucent skin, each of which takes 2 off a monster's to-hit.
    pub translucency: i32,
    /// Levels of harm, up to 2.
    pub harm: i32,
    pub fragile: bool,
}

/// A share from 0 to 1. It is kept as a double's bits, so that a defence can be a cache's key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gdr(u64);

impl Gdr {
    pub fn of(share: f64) -> Self {
        Self(share.to_bits())
    }

    pub fn share(self) -> f64 {
        f64::from_bits(self.0)
    }
}

impl Default for Defence {
    fn default() -> Self {
        let (resists, holiness, see_invisible, translucency, harm, fragile) = Default::default();
        Self {
            ac_hundredths: 0,
            ev_hundredths: 0,
            sh_two_hundredths: 0,
            blocks: 1,
            gdr: None,
            resists,
            holiness,
            see_invisible,
            translucency,
            harm,
            fragile,
        }
    }
}
