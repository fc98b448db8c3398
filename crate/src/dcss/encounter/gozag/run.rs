//! How the aura builds, and lapses, over a run of evenly spaced kills.

use std::collections::BTreeMap;

use serde::Deserialize;
use tsify::Tsify;

use crate::{
    dcss::{encounter::clock::gcd, release::Aura},
    dice::Dist,
    effort::ALLOCATION,
};

/// The size of a victim's species. Only 0.27 has `Big`.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum VictimSize {
    Tiny,
    Little,
    Small,
    Medium,
    Large,
    Big,
    Giant,
}

/// When a kill renews the aura's timer.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Timer {
    /// When the new duration in turns exceeds what is left in aut, as the game compares them.
    #[default]
    Game,
    /// Whenever the new duration is longer, as the forum post has it.
    Longer,
}

#[derive(Clone, Copy)]
pub struct Run {
    pub aura: Aura,
    pub size: VictimSize,
    pub timer: Timer,
    pub auts_between_kills: i32,
}

/// The aura just after a kill.
pub struct AfterKill {
    pub strength: Dist,
    pub never_lapsed: f64,
}

/// For each time left, in aut, the part of the strength's distribution that goes with it.
type ByTimer = BTreeMap<i32, Dist>;

impl Run {
    pub fn gold(self) -> Dist {
        let base = match self.size {
            VictimSize::Large => 17,
            VictimSize::Big => 19,
            VictimSize::Giant => 23,
            _ => 7,
        };
        Dist::peaked(base).shifted(base / 2)
    }

    /// In turns.
    pub fn duration(self) -> Dist {
        match self.aura {
            Aura::Dcss027 => self.gold().map(|gold| 2 * gold),
            Aura::Dcss034 => Dist::peaked(14).shifted(6),
        }
    }

    pub fn kills(self) -> impl Iterator<Item = AfterKill> {
        let duration = self.duration();
        let mut aura = ByTimer::from([(0, Dist::constant(0))]);
        // The same chain with no strength, from which a lapse drops out.
        let mut unbroken = aura.clone();
        std::iter::repeat_with(move || {
            for strength in aura.values_mut() {
                strength.promote(|strength| self.chance_to_rise(strength));
            }
            self.renew(&mut aura, &duration);
            self.renew(&mut unbroken, &duration);
            let after = AfterKill {
                strength: Dist::merged(aura.values()),
                never_lapsed: Dist::merged(unbroken.values()).mass().min(1.0),
            };
            let lapsed = self.run_down(&mut aura);
            self.run_down(&mut unbroken);
            aura.entry(0).or_default().add_part(lapsed, &Dist::constant(0));
            after
        })
    }

    /// The work of this many kills: in proportion to them, and to the strengths that they can reach.
    pub fn work(self, kills: i32) -> f64 {
        let longest = self.duration().max();
        let timers = longest * 10 / gcd(self.auts_between_kills, 10);
        let strengths = f64::from(kills.min(self.aura.most_strength()));
        f64::from(kills) * f64::from(timers + longest) * (4.0 * strengths + 6.0 * ALLOCATION)
    }

    fn chance_to_rise(self, strength: i32) -> f64 {
        match self.aura {
            Aura::Dcss027 => 9.0 / f64::from(strength + 9),
            Aura::Dcss034 => f64::from(u8::from(strength < self.aura.most_strength())),
        }
    }

    fn renew(self, timers: &mut ByTimer, duration: &Dist) {
        let weight = if self.timer == Timer::Longer { 10 } else { 1 };
        // Each longer duration renews all that the shorter ones did, and more.
        let (mut renews, mut rest) = (Dist::default(), timers.iter().peekable());
        let mut renewed = Vec::new();
        for (turns, chance) in duration.iter() {
            while let Some((_, part)) = rest.next_if(|&(&left, _)| weight * turns > left) {
                renews.add_part(1.0, part);
            }
            renewed.push((10 * turns, Dist::mixed(&[(chance, &renews)])));
        }
        for (&left, part) in timers.range_mut(..weight * duration.max()) {
            *part = Dist::mixed(&[(duration.expect(|turns| f64::from(weight * turns <= left)), part)]);
        }
        for (left, part) in renewed {
            timers.entry(left).or_default().add_part(1.0, &part);
        }
    }

    /// Leaves what still runs at the next kill, and gives the chance that it lapses before then.
    fn run_down(self, timers: &mut ByTimer) -> f64 {
        let running = timers.split_off(&(self.auts_between_kills + 1)).into_iter();
        let lapsed = timers.values().map(Dist::mass).sum();
        *timers = running.map(|(left, part)| (left - self.auts_between_kills, part)).collect();
        lapsed
    }
}
