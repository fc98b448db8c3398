//! The player as a monster's actions meet them.

use crate::dcss::terms::{Disabling, Guard, Holiness, Resists, Size};

pub const WILL_PIP: i32 = 40;
pub const MOST_WILL: i32 = 5 * WILL_PIP;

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
    pub will: i32,
    pub repel_missiles: bool,
    /// By `Disabling`.
    pub immune: [bool; Disabling::ALL.len()],
    pub size: Size,
    /// Nothing can constrict it.
    pub slippery: bool,
    /// Constricted already. The EV is still that of a free player.
    pub held: bool,
}

impl Defence {
    pub fn torment_resistance(&self) -> i32 {
        self.resists.torment.unwrap_or(if self.holiness == Holiness::Undead { 2 } else { 0 })
    }

    pub fn is_immune_to(&self, disabling: Disabling) -> bool {
        self.immune[disabling as usize]
    }

    /// With so many more points or pips of one defence, as far as gear can raise it.
    pub fn raised(mut self, guard: Guard, by: i32) -> Self {
        let (level, step, most) = match guard {
            Guard::Ac => (&mut self.ac_hundredths, 100, i32::MAX),
            Guard::Ev => (&mut self.ev_hundredths, 100, i32::MAX),
            Guard::Sh => (&mut self.sh_two_hundredths, 200, i32::MAX),
            Guard::Fire => (&mut self.resists.fire, 1, 3),
            Guard::Cold => (&mut self.resists.cold, 1, 3),
            Guard::Elec => (&mut self.resists.elec, 1, 1),
            Guard::Neg => (&mut self.resists.neg, 1, 3),
            Guard::Poison => (&mut self.resists.poison, 1, 1),
            Guard::Corr => (&mut self.resists.corr, 1, 1),
            Guard::Will => (&mut self.will, WILL_PIP, MOST_WILL),
            Guard::RepelMissiles => return Self { repel_missiles: true, ..self },
        };
        *level = (*level + by * step).min(most).max(*level);
        self
    }

    /// The same body, with nothing to protect it.
    pub fn bare(self) -> Self {
        Self {
            holiness: self.holiness,
            see_invisible: self.see_invisible,
            size: self.size,
            slippery: self.slippery,
            ..Self::default()
        }
    }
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
        let (will, repel_missiles, immune, slippery, held) = Default::default();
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
            will,
            repel_missiles,
            immune,
            size: Size::Medium,
            slippery,
            held,
        }
    }
}
