//! A monster's spell, breath or ability. What each does is a row of the release's table.

mod caveats;
mod explain;
mod strike;

use std::cell::OnceCell;

use super::{AcEv, Action, Hex, Outcome, Part, Situation, Terrain, TurnState, melee::Melee, shot::shot};
use crate::{
    dcss::{
        actor::{Defence, Monster},
        caveat::Caveat,
        effect::{Victim, poison::Lasting, willpower},
        release::{BookSlot, CastKind, DamageRule, MonsterSpell, Need, Strike},
        terms::{Element, Holiness},
    },
    dice::{Dist, dot},
    memo::Memo,
    working::Working,
};

pub struct Cast<'a> {
    pub spell: &'static MonsterSpell,
    slot: &'static BookSlot,
    monster: &'a Monster,
    defence: Defence,
    situation: Situation,
    lasting: Lasting,
    power: i32,
    /// The parts that reach the player.
    parts: Vec<Vec<Choice>>,
    /// For the two spells that strike as a shot or a round of melee does.
    swings: Option<Melee<'a>>,
    /// The share of casts that are let loose, rather than spent on charging.
    fires: f64,
    takes_hold: OnceCell<f64>,
    /// By the choice's index.
    rolls: Memo<usize, Dist>,
    /// By the choice's index and the AC.
    wounds: Memo<(usize, i32), Dist>,
}

/// One of the ways in which a part of a spell can strike.
struct Choice {
    index: usize,
    chance: f64,
    strike: &'static Strike,
}

pub fn power_of(monster: &Monster, slot: &BookSlot, spell: &MonsterSpell) -> i32 {
    slot.power.unwrap_or(spell.power * monster.hd)
}

/// With the casts that skip the check against willpower.
pub fn ignoring_will(spell: &MonsterSpell, chance: f64) -> f64 {
    let skips = spell.ignores_will.map_or(0.0, |(some, all)| f64::from(some) / f64::from(all));
    skips + (1.0 - skips) * chance
}

pub fn is_of_use_at(spell: &MonsterSpell, distance: i32) -> bool {
    spell.within.is_none_or(|(least, most)| (least..=most).contains(&distance))
}

impl<'a> Cast<'a> {
    /// One cast that is let loose.
    pub fn new(
        monster: &'a Monster,
        slot: &'static BookSlot,
        defence: Defence,
        situation: Situation,
        lasting: Lasting,
    ) -> Self {
        let spell = monster.release.spell_in(slot);
        let reaches = |range: Option<i32>| range.is_none_or(|range| situation.distance <= range);
        let swings = if spell.kind == CastKind::Missile {
            monster
                .ranged()
                .map(|ranged| shot(monster, ranged, defence, &situation, lasting, 3 * monster.hd / 2))
        } else {
            let is_melee = spell.strikes().any(|strike| strike.rule == Some(DamageRule::Melee));
            is_melee.then(|| Melee::new(monster, defence, 0.0, lasting).unerring())
        };
        let strikes = reaches(spell.range) && is_of_use_at(spell, situation.distance) && swings.is_none();
        let mut indices = 0..;
        let choices = |part: &'static Vec<Strike>| {
            let total: i32 = part.iter().map(|strike| strike.weight).sum();
            let chance = |strike: &Strike| f64::from(strike.weight) / f64::from(total);
            part.iter()
                .zip(&mut indices)
                .map(|(strike, index)| Choice { index, chance: chance(strike), strike })
                .collect()
        };
        let parts =
            spell.parts.iter().filter(|part| strikes && reaches(part[0].range)).map(choices).collect();
        let (power, (takes_hold, rolls, wounds)) = (power_of(monster, slot, spell), Default::default());
        Self {
            spell,
            slot,
            monster,
            defence,
            situation,
            lasting,
            power,
            parts,
            swings,
            fires: 1.0,
            takes_hold,
            rolls,
            wounds,
        }
    }

    /// As one of the monster's actions, some of which may only charge the spell.
    pub fn charging(self) -> Self {
        Self { fires: 1.0 / f64::from(self.slot.charges), ..self }
    }

    /// The chance that at least one part is neither blocked nor dodged.
    pub fn hit(&self, ev_hundredths: i32) -> f64 {
        if let Some(swings) = &self.swings {
            return swings.first_fates(ev_hundredths).map_or(0.0, |fates| fates.landed);
        }
        let lands = |choice: &Choice| {
            choice.chance * self.fates(choice.strike, ev_hundredths, self.defence.held).landed
        };
        1.0 - self.parts.iter().map(|part| 1.0 - part.iter().map(lands).sum::<f64>()).product::<f64>()
    }

    pub fn blocked(&self) -> f64 {
        match &self.swings {
            Some(swings) => swings.first_fates(0).map_or(0.0, |fates| fates.blocked),
            None => self
                .choices()
                .fold(0.0, |sum, choice| sum + choice.chance * self.fates(choice.strike, 0, false).blocked),
        }
    }

    /// For one that checks willpower or stuns, the chance that it takes hold.
    pub fn chance(&self, ev_hundredths: i32) -> Option<f64> {
        let is_immune = self.spell.disables.is_some_and(|disabling| self.defence.is_immune_to(disabling));
        let insulated = if self.spell.stuns && self.defence.resists.elec > 0 { 0.5 } else { 1.0 };
        (self.spell.will.is_some() || self.spell.stuns)
            .then(|| if is_immune { 0.0 } else { self.hit(ev_hundredths) * self.takes_hold() * insulated })
    }

    /// For one that sets the player alight, the mean damage in each turn of that: `dec_sticky_flame_player`.
    pub fn burn(&self) -> Option<f64> {
        self.spell.burn.then(|| {
            let flames = Dist::uniform(1..=2 + self.power / 14).times(2);
            let in_water = self.situation.terrain == Terrain::Water;
            if in_water { 0.0 } else { Victim::player(&self.defence).resisted(Element::Fire, &flames).mean() }
        })
    }

    /// The chance that a hit does anything: the player may be of the wrong sort, or have the willpower.
    fn takes_hold(&self) -> f64 {
        let Defence { holiness, resists, will, .. } = self.defence;
        let is_spared = match self.spell.needs {
            Some(Need::Alive) => holiness.is_lifeless(),
            Some(Need::Undead) => holiness != Holiness::Undead,
            Some(Need::Poisonable) => resists.poison >= 3,
            _ => self.spell.spares_undead && holiness == Holiness::Undead,
        };
        match self.spell.will {
            _ if is_spared => 0.0,
            Some(power) => *self.takes_hold.get_or_init(|| {
                ignoring_will(self.spell, willpower::chance_to_beat(will, power.at(self.power)))
            }),
            None => 1.0,
        }
    }

    fn choices(&self) -> impl Iterator<Item = &Choice> {
        self.parts.iter().flatten()
    }

    /// Of the spell's own strikes, misses included.
    fn damage(&self, at: AcEv, held: bool, cap: i32) -> Dist {
        let of_part = |part: &Vec<Choice>| {
            let mut damage = Dist::default();
            for choice in part {
                let lands = self.fates(choice.strike, at.ev_hundredths, held).landed;
                damage.add_part(choice.chance, &self.wound(choice, at.ac_hundredths).with_chance(lands));
            }
            damage
        };
        let all = self.parts.iter().fold(Dist::constant(0), |sum, part| sum.plus_up_to(&of_part(part), cap));
        all.with_chance(self.fires * self.takes_hold())
    }

    fn against(&self, defence: Defence, lasting: Lasting) -> Self {
        Self { fires: self.fires, ..Self::new(self.monster, self.slot, defence, self.situation, lasting) }
    }
}

impl Action for Cast<'_> {
    fn energy(&self) -> Dist {
        let energy = self.monster.energy.spell;
        Dist::constant(if self.spell.slow_cast { (3 * energy + 1) / 2 } else { energy })
    }

    fn outcome(&self, at: AcEv, from: TurnState, cap: i32) -> Outcome {
        if let Some(swings) = &self.swings {
            return swings.outcome(at, from, cap);
        }
        let mut outcome = Outcome::empty(cap);
        outcome.add(from, 1.0, &self.damage(at, from.held, cap));
        outcome
    }

    fn hits(&self, ev_hundredths: i32) -> Vec<f64> {
        if let Some(swings) = &self.swings {
            return swings.hits(ev_hundredths);
        }
        let hits = |choice: &Choice| {
            choice.chance * self.fates(choice.strike, ev_hundredths, self.defence.held).landed
        };
        self.choices().map(|choice| self.fires * hits(choice)).collect()
    }

    fn wounds(&self, ac_hundredths: i32) -> Vec<f64> {
        if let Some(swings) = &self.swings {
            return swings.wounds(ac_hundredths);
        }
        let takes_hold = if self.spell.kind == CastKind::Damage { self.takes_hold() } else { 0.0 };
        let mean = |choice| {
            if takes_hold > 0.0 { takes_hold * self.wound(choice, ac_hundredths).mean() } else { 0.0 }
        };
        self.choices().map(mean).collect()
    }

    fn factors(&self) -> bool {
        self.swings.as_ref().is_none_or(Melee::factors)
    }

    fn mean(&self, at: AcEv) -> f64 {
        match &self.swings {
            Some(swings) => swings.mean(at),
            None => dot(&self.hits(at.ev_hundredths), &self.wounds(at.ac_hundredths)),
        }
    }

    fn share_of(&self, hp: i32) -> Option<(f64, i32)> {
        let taken = self.choices().find_map(|choice| self.share_taken(choice.strike, hp))?;
        Some((self.takes_hold(), taken))
    }

    fn poison(&self, at: AcEv) -> f64 {
        match &self.swings {
            Some(swings) => swings.poison(at),
            None if self.choices().all(|choice| choice.strike.poison.is_none()) => 0.0,
            None => {
                let mean = |lasting| self.against(self.defence, lasting).mean(at);
                (mean(Lasting::InFull) - mean(Lasting::Ignored)).max(0.0)
            }
        }
    }

    fn parts(&self, at: AcEv) -> Vec<Part> {
        if !matches!(self.spell.kind, CastKind::Damage | CastKind::Missile) {
            return Vec::new();
        }
        vec![Part {
            name: self.spell.name.clone(),
            lands: self.fires * self.hit(at.ev_hundredths) * self.takes_hold(),
            mean: self.mean(at),
            max: self.outcome(at, TurnState::of(&self.defence), i32::MAX).total().max(),
        }]
    }

    fn hexes(&self, at: AcEv) -> Vec<Hex> {
        let spell = self.spell;
        match (&self.swings, spell.effects.first()) {
            (Some(swings), _) => swings.hexes(at),
            (None, Some(effect)) if spell.kind == CastKind::Hex || spell.stuns => vec![Hex {
                source: spell.name.clone(),
                effect,
                disabling: spell.disables,
                chance: self.chance(at.ev_hundredths).unwrap_or(0.0),
                will_to_resist: (spell.will.filter(|_| spell.ignores_will.is_none()))
                    .map(|power| willpower::proof_against(power.at(self.power))),
            }],
            _ => Vec::new(),
        }
    }

    fn undefended_mean(&self) -> f64 {
        match &self.swings {
            Some(swings) => swings.undefended_mean(),
            None => self
                .against(self.defence.bare(), self.lasting)
                .mean(AcEv { ac_hundredths: 0, ev_hundredths: 0 }),
        }
    }

    fn caveats(&self) -> Vec<Caveat> {
        caveats::of_spell(self.spell).into_iter().chain(self.swings.iter().flat_map(Melee::caveats)).collect()
    }

    fn explain(&self) -> Vec<Working> {
        match &self.swings {
            Some(swings) => {
                let named = |working: Working| Working {
                    title: format!("{}: {}", self.spell.name, working.title),
                    ..working
                };
                swings.explain().into_iter().map(named).collect()
            }
            None => self.explain_strikes(),
        }
    }
}
