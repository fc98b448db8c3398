//! A fight to the death, toe to toe: a Markov chain over both sides' HP and the monster's energy.

mod routes;
mod solver;
mod step;

use std::collections::BTreeMap;

pub use solver::Quantity;

use super::clock::{Clock, gcd};
use crate::{
    dcss::{
        action::{
            attack::{Arsenal, Blow},
            melee::{Melee, Turn},
        },
        actor::{Monster, Spawn, Target, character::Sheet},
        effect::{
            Victim,
            heads::{self, Stump},
            regeneration,
        },
        terms::{Brand, Element},
    },
    dice::Dist,
    effort::Effort,
    refusal::Result,
    working::Steps,
};

const MOST_HEADS: i32 = 30;

/// One of the parts, in order, of the player's action. Most actions are a single part.
struct Stage {
    /// The part of its damage that takes no head.
    damage: Dist,
    /// The part that takes one.
    chopping: Dist,
    /// For a vampiric weapon, the most that each damage can heal.
    drinks: Option<Vec<i32>>,
}

/// What the time of one action brings, from some energy.
struct Tick {
    chance: f64,
    /// HP that the player regenerates.
    healed: i32,
    rounds: usize,
    /// An index of the energies.
    to: usize,
}

/// The monster with one number of heads.
struct Layer {
    /// By the number of rounds.
    turns: Vec<Turn>,
    /// The chance that a head's stump heals it.
    heals: f64,
    /// Whether a lost head leads to the layer before, rather than to this one again. Before the first lies its death.
    leads_on: bool,
}

pub struct Duel {
    pub max_hp: i32,
    monster_hp: Dist,
    stages: Vec<Stage>,
    /// The fight starts in the last.
    layers: Vec<Layer>,
    /// For each energy: its chance at the start, and what can follow.
    energies: Vec<(f64, Vec<Tick>)>,
    /// What the monster regenerates at each of its actions.
    regeneration: Dist,
    retaliation: Dist,
    pub notes: Vec<&'static str>,
}

/// A quantity at the start of the fight.
pub struct Solution {
    /// By the monster's starting energy, with its chance, and then by the player's HP from 1.
    by_energy: Vec<(f64, Vec<f32>)>,
    /// False if the fight drags on so that the work ran out first.
    pub settled: bool,
}

impl Solution {
    pub fn at(&self, hp: i32) -> f64 {
        self.by_energy.iter().map(|(chance, values)| chance * f64::from(values[hp as usize - 1])).sum()
    }

    /// The least and greatest that the monster's hidden energy can make it.
    pub fn spread_at(&self, hp: i32) -> (f64, f64) {
        let values = self.by_energy.iter().map(|(_, values)| f64::from(values[hp as usize - 1]));
        values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)))
    }
}

impl Duel {
    /// `distraction` is the chance that Gozag's aura costs the monster a round.
    pub fn new(sheet: &Sheet, monster: &Monster, target: &Target, distraction: f64) -> Result<Self> {
        let (arsenal, max_hp) = (Arsenal::of(sheet), sheet.max_hp(&mut Steps::default()));
        let energies = energies(&Clock::of(monster), &arsenal.delay, sheet.regeneration(max_hp));
        let most_rounds =
            energies.iter().flat_map(|(_, ticks)| ticks).map(|tick| tick.rounds).max().unwrap_or(0);
        let (provoked, retaliation) = arsenal
            .retaliation
            .as_ref()
            .map_or((0.0, Dist::constant(0)), |(chance, blow)| (*chance, blow.wound(target)));
        let (heads, note) = head_counts(&arsenal, monster, target);
        let layer = |&(heads, heals, leads_on): &(Option<i32>, f64, bool)| {
            let grown =
                monster.respawned(Spawn { heads: heads.or(monster.spawn.heads), ..monster.spawn.clone() })?;
            let melee = Melee::new(&grown, sheet.defence(), distraction);
            Ok(Layer { turns: melee.with_retaliation(provoked).turns(most_rounds, max_hp), heals, leads_on })
        };
        Ok(Self {
            max_hp,
            monster_hp: target.hp.dist(),
            stages: stages(&arsenal, target, note.is_some()),
            layers: heads.iter().map(layer).collect::<Result<_>>()?,
            energies,
            regeneration: regeneration::of_monster(monster),
            retaliation,
            notes: note.into_iter().collect(),
        })
    }

    pub fn player_can_hurt(&self) -> bool {
        self.retaliation.max() > 0
            || self.stages.iter().any(|stage| stage.damage.max() > 0 || !stage.chopping.is_impossible())
    }

    /// In one action.
    fn mean_dealt(&self) -> f64 {
        self.stages.iter().map(|stage| stage.damage.mean() + stage.chopping.mean()).sum()
    }

    /// What the monster regenerates during one action, on average.
    fn mean_regenerated(&self) -> f64 {
        let rounds = |ticks: &[Tick]| ticks.iter().map(|tick| tick.chance * tick.rounds as f64).sum::<f64>();
        let in_all: f64 = self.energies.iter().map(|(_, ticks)| rounds(ticks)).sum();
        self.regeneration.mean() * in_all / self.energies.len() as f64
    }

    /// Whether a win would take thousands of actions: the blows are tiny, or it heals them all and no few can kill.
    pub fn drags_on(&self) -> bool {
        let (hp, dealt) = (self.monster_hp.mean(), self.mean_dealt() + self.retaliation.mean());
        let heavy_blow: i32 = self.stages.iter().map(|stage| stage.damage.quantile(0.999)).sum();
        hp > 1e4 * dealt || hp > 2e3 * (dealt - self.mean_regenerated()) && hp > 2.0 * f64::from(heavy_blow)
    }

    pub fn monster_can_hurt(&self) -> bool {
        self.layers
            .iter()
            .flat_map(|layer| &layer.turns)
            .any(|turn| turn.unanswered.max() > 0 || turn.answered.max() > 0)
    }

    /// A solution for each quantity that is given. All are paid for first, so that a refusal comes at once.
    pub fn solve(&self, quantities: &[Option<Quantity>], effort: &Effort) -> Result<Vec<Option<Solution>>> {
        effort.spend(quantities.iter().flatten().count() as f64 * solver::work(self), "either side's HP")?;
        Ok(effort
            .track(quantities.iter())
            .map(|quantity| quantity.map(|quantity| solver::solve(self, quantity, effort)))
            .collect())
    }
}

fn energies(clock: &Clock, delay: &Dist, regeneration: i32) -> Vec<(f64, Vec<Tick>)> {
    // Energies that no gain or cost can tell apart are one state.
    let gains = delay.and_then(|auts| clock.gain(auts));
    let unit = gains.iter().chain(clock.cost.iter()).fold(0, |unit, (amount, _)| gcd(unit, amount));
    let start = Clock::starting_energy().map(|energy| energy.div_euclid(unit) * unit);
    let mut known: Vec<(i32, f64)> = start.iter().collect();
    let mut all = Vec::new();
    while let Some(&(energy, chance)) = known.get(all.len()) {
        let mut ticks: BTreeMap<i32, Tick> = BTreeMap::new();
        for (auts, lasts) in delay.iter() {
            for (rounds, left) in clock.spend(clock.gain(auts).shifted(energy)).iter().enumerate() {
                for (left, leaves) in left.iter() {
                    let to = known.iter().position(|&(other, _)| other == left).unwrap_or_else(|| {
                        known.push((left, 0.0));
                        known.len() - 1
                    });
                    for (healed, heals) in Dist::rounded(regeneration * auts, 1000).iter() {
                        let key = (healed * 1000 + rounds as i32) * 1000 + to as i32;
                        ticks.entry(key).or_insert(Tick { chance: 0.0, healed, rounds, to }).chance +=
                            lasts * leaves * heals;
                    }
                }
            }
        }
        all.push((chance, ticks.into_values().collect()));
    }
    all
}

/// A layer's heads, its chance to heal, and whether it leads on.
type HeadCount = (Option<i32>, f64, bool);

/// With a note if heads are cut at all.
fn head_counts(
    arsenal: &Arsenal,
    monster: &Monster,
    target: &Target,
) -> (Vec<HeadCount>, Option<&'static str>) {
    let edges: Vec<&Blow> =
        arsenal.landings(0, target).into_iter().map(|(blow, _)| blow).filter(|blow| blow.edged).collect();
    let stumps: Vec<Stump> =
        edges.iter().filter_map(|blow| heads::stump(monster, target, blow.brand())).collect();
    let Some(heads) = monster.spawn.heads.filter(|_| !stumps.is_empty()) else {
        return (vec![(None, 0.0, false)], None);
    };
    if !stumps.contains(&Stump::Regrows) {
        return (
            (1..=heads).map(|heads| (Some(heads), 0.0, true)).collect(),
            Some("Your edge takes its heads, and they do not grow back. That is counted."),
        );
    }
    // At its limit, every second cut grows nothing.
    let limit = heads::limit(monster);
    let most = limit.min(heads + most_cuts_survived(&edges, target));
    let layers =
        (heads..=most).rev().map(|heads| (Some(heads), if heads == limit { 0.5 } else { 1.0 }, heads < most));
    (
        layers.collect(),
        Some("Each head that your edge takes grows back as two, and heals it by 8 to 15. That is counted."),
    )
}

/// The heads that a hydra can lose and live, short of one time in a million. Counting no further saves a strong
/// character most of the layers.
fn most_cuts_survived(edges: &[&Blow], target: &Target) -> i32 {
    // A stump heals 8 to 15, and this leaves room for the regeneration between two cuts.
    const HEALING: i32 = 20;
    let cuts = edges.iter().map(|blow| blow.dealt(target).part(|damage| damage > 0));
    let weakest =
        cuts.min_by(|a, b| (a.mean() / a.mass()).total_cmp(&(b.mean() / b.mass()))).unwrap_or_default();
    let (cut, mut hp) = (Dist::mixed(&[(1.0 / weakest.mass().max(1e-9), &weakest)]), target.hp.dist());
    let (top, mut survived) = (hp.max(), 0);
    while hp.mass() > 1e-6 && survived < MOST_HEADS {
        hp = hp.minus(&cut).part(|hp| hp > 0).map(|hp| top.min(hp + HEALING));
        survived += 1;
    }
    survived
}

fn stages(arsenal: &Arsenal, target: &Target, chops: bool) -> Vec<Stage> {
    let plain = |damage| Stage { damage, chopping: Dist::default(), drinks: None };
    let drinks = |blow: &Blow| blow.brand() == Some(Brand::Vampiric) && target.living;
    let landings = arsenal.landings(0, target);
    if !chops && !landings.iter().any(|(blow, _)| drinks(blow)) {
        return vec![plain(arsenal.damage(target))];
    }
    let mut stages: Vec<Stage> = Vec::new();
    for (blow, lands) in landings {
        let dealt = blow.dealt(target);
        let (mut cutting, mut rest) = (Dist::default(), Dist::constant(0).or(1.0 - lands, &Dist::default()));
        for (d, chance) in dealt.iter() {
            let cuts = if chops && blow.edged { heads::chance_to_cut(d) } else { 0.0 };
            cutting.add_part(lands * chance * cuts, &Dist::constant(d));
            rest.add_part(lands * chance * (1.0 - cuts), &blow.with_magic(target, &Dist::constant(d)));
        }
        let stage = Stage {
            damage: rest,
            chopping: blow.with_magic(target, &cutting),
            drinks: drinks(blow)
                .then(|| (0..=dealt.max()).map(|d| Victim::monster(target).takes(Element::Neg, d)).collect()),
        };
        let is_plain = |stage: &Stage| stage.chopping.is_impossible() && stage.drinks.is_none();
        match stages.last_mut() {
            Some(last) if is_plain(last) && is_plain(&stage) => last.damage = last.damage.plus(&stage.damage),
            _ => stages.push(stage),
        }
    }
    stages
}
