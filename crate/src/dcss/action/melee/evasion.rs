//! Whether a swing lands: the shield first, then EV.

use super::{
    Melee, Swing,
    state::{Effects, RoundState},
};
use crate::{
    dcss::{actor::Ranged, effect::shield, release::Flavour, terms::Brand},
    dice::{Dist, chance_to_reach_halved_pair},
};

/// One swing in 40 hits, and one misses, whatever the rolls.
const AUTOMATIC: f64 = 0.025;

/// What repulsion adds to EV against a shot or a spell.
pub const REPULSION_EV: i32 = 15;

/// The three ways that a swing can go. They sum to 1.
#[derive(Clone, Copy)]
pub struct Fates {
    pub blocked: f64,
    pub missed: f64,
    pub landed: f64,
}

impl Melee<'_> {
    pub(super) fn fates(&self, swing: &Swing, ev_hundredths: i32, state: RoundState) -> Fates {
        let unseen = self.is_unseen(state);
        if swing.unerring || unseen && swing.flavour == Flavour::Shadowstab {
            return Fates { blocked: 0.0, missed: 0.0, landed: 1.0 };
        }
        let mut ev = ev_hundredths;
        if state.has(Effects::WEBBED) {
            ev /= 2;
        }
        ev -= 1000 * (i32::from(state.has(Effects::HELD)) + i32::from(unseen));
        if swing.ranged.is_some() && self.defence.repel_missiles {
            ev += 100 * REPULSION_EV;
        }
        let to_hit = swing.to_hit - 2 * self.defence.translucency;
        let hit = *self.hit_chances.get((to_hit, ev), || self.hit_chance(to_hit, ev));
        let pierces = swing.ranged.is_some_and(|ranged| match ranged {
            Ranged::Launcher(launcher) => launcher.is(Brand::Penetration),
            Ranged::Missile(missile) => missile.pierces,
        });
        let blocked = if pierces { 0.0 } else { self.block_chance(state, unseen) };
        Fates { blocked, missed: (1.0 - blocked) * (1.0 - hit), landed: (1.0 - blocked) * hit }
    }

    /// A hit needs U(to-hit + 1) ≥ the average of two EV dice: `attack::test_hit`.
    fn hit_chance(&self, to_hit: i32, ev: i32) -> f64 {
        let bonus = self.monster.rules().second_ev_die_bonus;
        let rolled = Dist::rounded(ev, 100)
            .expect(|ev| chance_to_reach_halved_pair(to_hit + 1, 2 * ev, 2 * ev + bonus));
        AUTOMATIC + (1.0 - 2.0 * AUTOMATIC) * rolled
    }

    /// `attack::attack_shield_blocked`.
    fn block_chance(&self, state: RoundState, unseen: bool) -> f64 {
        let Melee { defence, monster, block_chances, .. } = self;
        let spent = state.turn.blocks_spent >= defence.blocks;
        if defence.sh_two_hundredths <= 0 || spent || state.has(Effects::WEBBED | Effects::CONFUSED) {
            return 0.0;
        }
        *block_chances.get(unseen, || {
            shield::block_chance(defence, shield_pierce(monster.hd), |roll| {
                if unseen { roll.max(0) / 3 } else { roll }
            })
        })
    }
}

/// The sides of the die that a block must reach.
pub fn shield_pierce(hd: i32) -> i32 {
    15 + 2 * hd / 3
}
