//! The player's poison: a pool of points, each of which is an HP lost later.

use crate::dice::Dist;

/// Whether poison and constriction count as HP lost.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Lasting {
    #[default]
    Ignored,
    /// Where nobody heals.
    InFull,
    /// The first dose costs less what regenerates while it runs, at these hundredths of an HP a turn.
    Healing(i32),
}

impl Lasting {
    pub fn when(counted: bool) -> Self {
        if counted { Self::InFull } else { Self::Ignored }
    }

    pub fn counts(self) -> bool {
        self != Self::Ignored
    }

    /// Whether a dose changes the cost of the next.
    pub fn remembers_doses(self) -> bool {
        matches!(self, Self::Healing(_))
    }

    /// The HP that a dose is taken to cost at once.
    pub fn cost(self, dose: &Dist, is_first: bool) -> Dist {
        match self {
            Self::Ignored => Dist::constant(0),
            Self::Healing(regeneration) if is_first => dose.and_then(|points| {
                let healed = f64::from(regeneration) * auts_to_run(points.into()) / 1000.0;
                Dist::constant(-1).with_chance(healed.fract()).shifted(points - healed as i32).at_least(0)
            }),
            Self::InFull | Self::Healing(_) => dose.clone(),
        }
    }
}

/// Resistance makes a dose rarer, and no smaller: `poison_player`.
pub fn chance_to_take(resistance: i32) -> f64 {
    match resistance {
        ..=0 => 1.0,
        1 | 2 => 1.0 / 3.0,
        3.. => 0.0,
    }
}

/// Vulnerability doubles a dose.
pub fn taken(dose: &Dist, resistance: i32) -> Dist {
    dose.map(|points| if resistance < 0 { 2 * points } else { points })
}

/// Each turn the pool loses a fifth, but never less than 1 point or more than 50. These are the pools at which that turns.
const SMALL_POOL: f64 = 5.0;
const GREAT_POOL: f64 = 250.0;
const GROWTH_A_TURN: f64 = 1.25;

/// `_poison_dur_to_aut`.
fn auts_to_run(points: f64) -> f64 {
    let middle = (points.clamp(SMALL_POOL, GREAT_POOL) / SMALL_POOL).log(GROWTH_A_TURN);
    10.0 * (points.min(SMALL_POOL) + middle) + (points - GREAT_POOL).max(0.0) / 5.0
}

/// Its inverse: `_poison_aut_to_dur`.
fn points_lasting(auts: f64) -> f64 {
    let (small, great) = (auts_to_run(SMALL_POOL), auts_to_run(GREAT_POOL));
    match () {
        () if auts < small => auts.max(0.0) / 10.0,
        () if auts < great => SMALL_POOL * GROWTH_A_TURN.powf((auts - small) / 10.0),
        () => GREAT_POOL + 5.0 * (auts - great),
    }
}

/// Rounds down, but leaves a whole number whole.
fn floor(value: f64) -> i32 {
    (value + 1e-6).floor() as i32
}

/// A poisoned player who waits for it to pass.
#[derive(Clone, Copy)]
pub struct Poisoning {
    pub hp: i32,
    pub max_hp: i32,
    pub points: i32,
    /// In hundredths of an HP a turn.
    pub regeneration: i32,
}

/// The game adds regeneration to a hidden counter, and each hundred of that heals an HP.
impl Poisoning {
    /// The HP that each turn takes, until the pool is empty: `handle_player_poison`.
    pub fn losses(self) -> Vec<i32> {
        let (mut thousandths, mut losses) = (1000 * self.points, Vec::new());
        while thousandths >= 1000 {
            let left = floor(1000.0 * points_lasting(auts_to_run(f64::from(thousandths) / 1000.0) - 10.0));
            losses.push(thousandths / 1000 - left / 1000);
            thousandths = left;
        }
        losses
    }

    /// The HP now and after each turn, up to any death.
    pub fn course(self, mut counter: i32) -> Vec<i32> {
        let (mut hp, mut course) = (self.hp, vec![self.hp]);
        for loss in self.losses() {
            counter += self.regeneration;
            hp = ((hp + counter / 100).min(self.max_hp) - loss).max(0);
            counter %= 100;
            course.push(hp);
            if hp == 0 {
                break;
            }
        }
        course
    }

    /// The lowest HP as the game foretells it, which is not always right: `poison_survival`.
    pub fn predicted(self, counter: i32) -> i32 {
        let Self { hp, points, regeneration, .. } = self;
        if points == 0 || regeneration == 0 {
            return hp - points;
        }
        let (lasts, rate) = (auts_to_run(points.into()), f64::from(regeneration));
        let outruns = if regeneration <= 100 { lasts } else { (lasts - auts_to_run(rate / 20.0)).max(0.0) };
        let healed = floor((f64::from(counter) + rate * outruns / 10.0) / 100.0);
        let moment_before = |heals: i32| 10.0 * f64::from(100 * heals + 99 - counter) / rate;
        let hp_then = |heals: i32| hp + heals - points + floor(points_lasting(lasts - moment_before(heals)));
        hp_then(healed).min(if moment_before(healed - 1) <= 0.0 { hp } else { hp_then(healed - 1) })
    }
}
