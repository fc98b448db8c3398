//! The damage that each monster of a population does to a defence. A search asks thousands of times, so it is cached.

use std::{cell::OnceCell, rc::Rc};

use crate::{
    dcss::{
        action::Situation,
        actor::{Defence, Monster},
        effect::poison::Lasting,
        encounter::{Encounter, Setting, guards_of_uncounted},
        terms::{Disabling, Guard, Resists},
    },
    dice::dot,
    memo::Memo,
};

/// A monster that can cast or shoot is taken to spend this share of the fight at the starting distance.
const SHARE_AT_RANGE: f64 = 0.25;

/// Banishment counts as a long fight.
const BANISHED_TURNS: f64 = 20.0;

/// What a hex that takes hold adds to a fight. A helpless turn counts twice, as the player cannot dodge or block in it.
fn turns_lost(disabling: Disabling) -> f64 {
    disabling.helpless_turns().map_or(BANISHED_TURNS, |turns| 2.0 * turns)
}

/// One monster at one distance.
struct Meeting {
    /// Its place in the population.
    index: usize,
    monster: Monster,
    setting: Setting,
    /// Of the fight with that monster.
    share: f64,
    /// Whether its damage splits into hits and wounds.
    factors: bool,
    /// Which of `GUARDS` bear on its damage.
    felt: OnceCell<[bool; GUARDS.len()]>,
    /// As those of `Taken`, but by a defence that has no other guards.
    wounds: Memo<Defence, Vec<f64>>,
    unfactored: Memo<Defence, f64>,
}

type Level = fn(&mut Defence) -> &mut i32;

/// What gear changes often and few monsters feel, each with the least and the most that make a difference.
const GUARDS: [(Level, i32, i32); 7] = [
    (|defence| &mut defence.resists.fire, -1, 3),
    (|defence| &mut defence.resists.cold, -1, 3),
    (|defence| &mut defence.resists.elec, -1, 1),
    (|defence| &mut defence.resists.neg, 0, 3),
    (|defence| &mut defence.resists.corr, 0, 1),
    (|defence| &mut defence.resists.poison, -1, 3),
    (|defence| &mut defence.will, 0, 200),
];

impl Meeting {
    /// With the guards that this monster does not feel at their least, so that more defences share an entry.
    fn plain(&self, defence: Defence) -> Defence {
        let lowered = |mut defence: Defence, is_kept: &dyn Fn(usize) -> bool| {
            for (index, (level, least, _)) in GUARDS.iter().enumerate() {
                if !is_kept(index) {
                    *level(&mut defence) = *least;
                }
            }
            defence
        };
        let felt = self.felt.get_or_init(|| {
            let exposed = lowered(defence.bare(), &|_| false);
            let taken = self.encounter(exposed).per_turn();
            let is_felt = |guards: &[(Level, i32, i32)]| {
                let mut guarded = exposed;
                for (level, _, most) in guards {
                    *level(&mut guarded) = *most;
                }
                self.encounter(guarded).per_turn() != taken
            };
            let feels_any = is_felt(&GUARDS);
            GUARDS.map(|guard| feels_any && is_felt(&[guard]))
        });
        lowered(defence, &|index| felt[index])
    }

    fn wounds(&self, defence: Defence) -> Rc<Vec<f64>> {
        let defence = self.plain(defence);
        self.wounds.get(defence, || self.encounter(defence).wounds(defence.ac_hundredths))
    }

    fn unfactored(&self, defence: Defence) -> f64 {
        let defence = self.plain(defence);
        *self.unfactored.get(defence, || self.encounter(defence).per_turn())
    }

    fn encounter(&self, defence: Defence) -> Encounter<'_> {
        Encounter::new(&self.monster, defence, self.setting)
    }
}

/// A figure for each monster or meeting, by the part of the defence that it depends on.
type Cache<T> = Memo<Defence, Vec<T>>;

pub struct Taken {
    /// At the starting distance.
    pub setting: Setting,
    monsters: usize,
    meetings: Vec<Meeting>,
    exact: Cache<f64>,
    /// For a meeting that factors, by the kind of hit: the hits in a turn, and the mean wound.
    hits: Cache<Vec<f64>>,
    wounds: Cache<Rc<Vec<f64>>>,
    /// For one that does not, the damage in a turn.
    unfactored: Cache<f64>,
    stretches: Cache<f64>,
}

impl Taken {
    /// With no distance, only melee counts.
    pub fn new(monsters: &[(f64, Monster)], distance: Option<i32>) -> Self {
        let assault = distance.map(|distance| Situation { heedless: true, ..Situation::at(distance) });
        let setting = Setting { lasting: Lasting::when(assault.is_some()), assault, ..Setting::default() };
        let mut meetings = Vec::new();
        for (index, (_, monster)) in monsters.iter().enumerate() {
            let settings: Vec<Setting> = setting.far_and_near(monster).collect();
            let shares: &[f64] =
                if settings.len() > 1 { &[SHARE_AT_RANGE, 1.0 - SHARE_AT_RANGE] } else { &[1.0] };
            meetings.extend(settings.into_iter().zip(shares).map(|(setting, &share)| {
                let factors = Encounter::new(monster, Defence::default(), setting).factors();
                let (felt, wounds, unfactored) = Default::default();
                Meeting { index, monster: monster.clone(), setting, share, factors, felt, wounds, unfactored }
            }));
        }
        let (exact, hits, wounds, unfactored, stretches) = Default::default();
        Self { setting, monsters: monsters.len(), meetings, exact, hits, wounds, unfactored, stretches }
    }

    /// The evaluations that were not cached.
    pub fn misses(&self) -> usize {
        self.exact.len() + self.hits.len() + self.wounds.len() + self.unfactored.len() + self.stretches.len()
    }

    pub fn meetings(&self) -> usize {
        self.meetings.len()
    }

    /// Whether this defence lessens something that the figures do not count.
    pub fn leaves_out(&self, guard: Guard) -> bool {
        self.setting.assault.is_none()
            || self.meetings.iter().any(|meeting| guards_of_uncounted(&meeting.monster).contains(&guard))
    }

    /// From each monster.
    pub fn per_turn(&self, defence: Defence) -> Rc<Vec<f64>> {
        let defence = self.felt(defence);
        self.exact.get(defence, || self.by_monster(|_, meeting| meeting.encounter(defence).per_turn()))
    }

    /// At most `per_turn`, and much quicker over many calls: AC, EV and SH are rounded up to whole points,
    /// so that hits and wounds each come from a small table.
    pub fn at_least(&self, real: Defence) -> Vec<f64> {
        let up = |value: i32, unit: i32| -(-value).div_euclid(unit) * unit;
        let rounded = Defence {
            ac_hundredths: up(real.ac_hundredths, 100),
            ev_hundredths: up(real.ev_hundredths, 100),
            sh_two_hundredths: up(real.sh_two_hundredths, 100),
            ..self.felt(real)
        };
        let dodging = Defence { ac_hundredths: 0, resists: Resists::default(), will: 0, ..rounded };
        let armoured =
            Defence { ev_hundredths: 0, sh_two_hundredths: 0, blocks: 1, repel_missiles: false, ..rounded };
        let hits = self.hits.get(dodging, || {
            self.each(true, |meeting| {
                let fight = meeting.encounter(dodging);
                let rate = fight.rate();
                fight.hits(dodging.ev_hundredths).iter().map(|hits| rate * hits).collect()
            })
        });
        let wounds = self.wounds.get(armoured, || self.each(true, |meeting| meeting.wounds(armoured)));
        let unfactored = (self.meetings.iter().any(|meeting| !meeting.factors)).then(|| {
            self.unfactored.get(rounded, || self.each(false, |meeting| meeting.unfactored(rounded)))
        });
        self.by_monster(|index, meeting| match &unfactored {
            Some(all) if !meeting.factors => all[index],
            _ => dot(&hits[index], &wounds[index]),
        })
    }

    /// For each monster, how many times as long its hexes make the fight. Only those that willpower resists are counted.
    pub fn stretches(&self, real: Defence) -> Rc<Vec<f64>> {
        let defence = Defence { will: self.felt(real).will, immune: real.immune, ..real.bare() };
        let stretch = |_, meeting: &Meeting| {
            let casts = self.setting.assault.is_some() && !meeting.monster.slots().is_empty();
            let hexes = if casts { meeting.encounter(defence).hexes() } else { Vec::new() };
            let resistible = hexes.iter().filter(|hex| hex.will_to_resist.is_some());
            1.0 + resistible.map(|hex| hex.per_turn * hex.disabling.map_or(0.0, turns_lost)).sum::<f64>()
        };
        self.stretches.get(defence, || self.by_monster(stretch))
    }

    /// Without what makes no difference to the damage, so that more defences share an entry.
    fn felt(&self, defence: Defence) -> Defence {
        let Defence { will, repel_missiles, .. } =
            if self.setting.assault.is_some() { defence } else { Defence::default() };
        Defence { will, repel_missiles, immune: Default::default(), ..defence }
    }

    /// A figure for each meeting that `factors`, or each that does not.
    fn each<T: Default>(&self, factors: bool, figure: impl Fn(&Meeting) -> T) -> Vec<T> {
        let of = |meeting: &Meeting| {
            if meeting.factors == factors { figure(meeting) } else { T::default() }
        };
        self.meetings.iter().map(of).collect()
    }

    /// The average over each monster's meetings.
    fn by_monster(&self, figure: impl Fn(usize, &Meeting) -> f64) -> Vec<f64> {
        let mut figures = vec![0.0; self.monsters];
        for (index, meeting) in self.meetings.iter().enumerate() {
            figures[meeting.index] += meeting.share * figure(index, meeting);
        }
        figures
    }
}
