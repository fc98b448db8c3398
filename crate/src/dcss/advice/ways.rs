//! Every way that a character has to kill one monster, ranked. `docs/advice.md` gives the order.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Loadout;
use crate::{
    dcss::{
        action::{
            attack::{self, Arsenal},
            casting::Casting,
        },
        actor::{Monster, SpellTarget, character::Sheet},
        caveat::Caveat,
        encounter::race::{Barrage, MpReserve, Race},
        release::Spell,
    },
    dice::Dist,
    effort::Effort,
    order::Order,
    refusal::Result,
};

/// Chances to win above this are a tie, which the cost of the win breaks.
const CERTAIN: f64 = 1.0 - 1e-4;
/// A lesser risk is not worth a change of weapon.
const LEAST_RISK: f64 = 0.001;
/// A kill that often takes more actions than this is no way to kill.
const MOST_ACTIONS: usize = 150;
/// In multiply-adds, to work out the damage of one weapon.
const ARSENAL_WORK: f64 = 1e6;

/// How the whole fight goes with one loadout.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Fought {
    pub win: f64,
    /// The HP that a win costs.
    #[serde(default)]
    cost: Option<f64>,
}

#[derive(Clone, Copy, Default, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum WayKind {
    #[default]
    Spell,
    Weapon,
    Launcher,
}

#[derive(Default, Serialize, Tsify)]
pub struct Way {
    name: String,
    kind: WayKind,
    /// For a weapon, its place among the loadouts; null for a spell.
    loadout: Option<usize>,
    /// For a spell, the MP of a cast, and its failure in percent.
    mp: Option<i32>,
    failure: Option<i32>,
    /// The furthest that it works from, in squares.
    range: Option<i32>,
    /// The mean damage, with failures counted.
    per_turn: Option<f64>,
    per_mp: Option<f64>,
    /// The mean; null also if it would take too many.
    turns_to_kill: Option<f64>,
    kills_before_contact: Option<f64>,
    kills_before_dry: Option<f64>,
    /// That one attempt at a hex takes hold, with failure counted.
    chance: Option<f64>,
    /// False if something stops the cast, which the first of the notes then names.
    usable: bool,
    notes: Vec<Caveat>,
}

#[derive(Serialize, Tsify)]
pub struct Ways {
    /// The best first.
    ways: Vec<Way>,
    /// The loadout that would at least halve a risk that matters.
    better: Option<usize>,
}

/// A monster, so many squares away.
pub struct Hunt<'a> {
    monster: &'a Monster,
    target: SpellTarget,
    hp: Dist,
    distance: i32,
    effort: &'a Effort<'a>,
}

impl<'a> Hunt<'a> {
    pub fn new(monster: &'a Monster, target: SpellTarget, distance: i32, effort: &'a Effort<'a>) -> Self {
        Self { monster, hp: target.body.hp.dist(), target, distance, effort }
    }

    /// `fights` has an entry for each loadout, or none at all. Spells are cast in the first loadout.
    pub fn ways(
        &self,
        loadouts: &[Loadout],
        fights: &[Option<Fought>],
        spells: &[&'static Spell],
        reserve: Option<MpReserve>,
    ) -> Result<Ways> {
        let fought = |index: usize| fights.get(index).copied().flatten();
        let by_fight = |a: usize, b: usize| merit(fought(b)).total_cmp(&merit(fought(a)));
        let mut order: Vec<usize> = (0..loadouts.len()).collect();
        order.order_by(|&a, &b| by_fight(a, b));
        let mut weapons: Vec<(usize, Way)> = Vec::new();
        for index in order {
            // Each weapon has its best off hand, and what is held now is always listed.
            let is_listed =
                |(other, _): &(usize, Way)| loadouts[*other].weapons() == loadouts[index].weapons();
            if index == 0 || !weapons.iter().any(is_listed) {
                weapons.push((index, self.with_weapon(loadouts, index)?));
            }
        }
        weapons.order_by(|a, b| by_fight(a.0, b.0).then_with(|| a.1.rank(&b.1)));
        let risk = |index| fought(index).map(|fought| 1.0 - fought.win);
        let halves = |&best: &usize| {
            risk(0).zip(risk(best)).is_some_and(|(now, then)| now >= LEAST_RISK && then <= now / 2.0)
        };
        let better = weapons.first().map(|(index, _)| *index).filter(halves);

        let sheet = Sheet::of(&loadouts[0].character);
        let mut casts =
            spells.iter().map(|spell| self.with_spell(&sheet, spell, reserve)).collect::<Result<Vec<_>>>()?;
        casts.order_by(Way::rank);
        let (mut ways, mut casts) = (Vec::new(), casts.into_iter().peekable());
        for (_, weapon) in weapons {
            ways.extend(std::iter::from_fn(|| casts.next_if(|cast| cast.slowness() < weapon.slowness())));
            ways.push(weapon);
        }
        ways.extend(casts);
        Ok(Ways { ways, better })
    }

    fn with_weapon(&self, loadouts: &[Loadout], index: usize) -> Result<Way> {
        let sheet = Sheet::of(&loadouts[index].character);
        self.effort.spend(ARSENAL_WORK, "spares")?;
        let arsenal = Arsenal::of(&sheet);
        let barrage = Barrage::of_weapon(&sheet, &arsenal, &self.target);
        let mut notes = attack::caveats(&sheet, self.monster);
        notes.retain(|note| *note != Caveat::ShootsAdjacent);
        notes.extend(attack::heads_caveat(&arsenal, self.monster));
        Ok(Way {
            name: loadouts[index].name(&loadouts[0]),
            kind: if sheet.shoots() { WayKind::Launcher } else { WayKind::Weapon },
            loadout: Some(index),
            range: Some(*barrage.reach.end()),
            usable: true,
            notes,
            ..self.raced(&barrage, None)?
        })
    }

    fn with_spell(&self, sheet: &Sheet, spell: &'static Spell, reserve: Option<MpReserve>) -> Result<Way> {
        let (casting, target) = (Casting::of(sheet, spell), &self.target);
        let bar = casting.bar(sheet, target, reserve.map_or(0, |reserve| reserve.now));
        let raced =
            Barrage::of_spell(&casting, target).map(|barrage| self.raced(&barrage, reserve)).transpose()?;
        let mut notes = casting.caveats(sheet, self.monster, target, self.distance);
        // Its range says that.
        notes.retain(|note| !matches!(note, Caveat::CastFrom(_)));
        Ok(Way {
            name: spell.name.clone(),
            mp: Some(casting.cost),
            failure: Some(sheet.spell_failure(spell)),
            range: spell.range.and(Some(*casting.reach(target).end())),
            chance: casting.hex_chance(target).map(|chance| chance * (1.0 - casting.miscast)),
            usable: bar.is_none(),
            notes: bar.into_iter().chain(notes).collect(),
            ..raced.unwrap_or_default()
        })
    }

    /// The figures of a kill, with the monster's healing.
    fn raced(&self, barrage: &Barrage, reserve: Option<MpReserve>) -> Result<Way> {
        let Some(race) = Race::new(barrage, self.monster, &self.hp, self.distance, true) else {
            return Ok(Way::default());
        };
        let (mean, price) =
            (barrage.damage(barrage.used_at(self.distance), false).mean(), barrage.price_of_a_strike());
        let kill = race.kill(MOST_ACTIONS, self.effort)?;
        Ok(Way {
            per_turn: Some(10.0 * mean / price.auts),
            per_mp: (price.mp > 0.0).then(|| mean / price.mp),
            turns_to_kill: kill.mean.map(|mean| mean.auts / 10.0),
            kills_before_contact: race.before_contact(reserve, self.effort)?,
            kills_before_dry: reserve
                .map(|reserve| race.before_dry(reserve, &kill, self.effort))
                .transpose()?,
            ..Way::default()
        })
    }
}

/// By the chance to win, and then by what the win costs.
fn merit(fought: Option<Fought>) -> f64 {
    fought.map_or(0.0, |Fought { win, cost }| win.min(CERTAIN) - cost.unwrap_or(0.0) / 1e9)
}

impl Way {
    /// The turns to kill, over the chance that the MP last.
    fn slowness(&self) -> f64 {
        let turns = self.turns_to_kill.filter(|_| self.usable).unwrap_or(f64::INFINITY);
        turns / self.kills_before_dry.unwrap_or(1.0).max(1e-9)
    }

    fn rank(&self, other: &Self) -> Ordering {
        let more = |figure: fn(&Self) -> Option<f64>| {
            figure(other).unwrap_or(-1.0).total_cmp(&figure(self).unwrap_or(-1.0))
        };
        (other.usable.cmp(&self.usable))
            .then(self.slowness().total_cmp(&other.slowness()))
            .then(more(|way| way.per_turn))
            .then(more(|way| way.chance))
    }
}
