//! The query `encounter`: a character against a group.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    character_input::{self, CharacterInput, CurrentRules},
    defence::aura_chance,
    group_input::{self, Roster},
    limits::{self, forbid, optional},
    monster_input::MonsterInput,
    spell::reserve,
};
use crate::{
    dcss::{
        action::casting::Casting,
        actor::character::Sheet,
        caveat::Caveat,
        encounter::group::{Fight, Foe, Ground, Odds, Player, Start},
        release::{Spell, SpellKind},
        terms::Disabling,
    },
    effort::Effort,
    order::Order,
    refusal::{Result, refuse},
};

#[derive(Deserialize, Tsify)]
pub struct EncounterQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    /// In the order in which the player means to kill them.
    monsters: Vec<MonsterInput>,
    /// Current HP; by default the maximum.
    #[serde(default)]
    hp: Option<i32>,
    #[serde(default)]
    ground: Option<Ground>,
    /// In squares, to the nearest monster; by default 1.
    #[serde(default)]
    distance: Option<i32>,
    /// A spell of damage, which is cast for as long as the MP last.
    #[serde(default)]
    spell: Option<String>,
    /// In place of `spell`: those that the character knows. The best is used, if it beats the weapon.
    #[serde(default)]
    spells: Vec<String>,
    /// Current MP; by default the maximum.
    #[serde(default)]
    mp: Option<i32>,
    #[serde(default)]
    aura: i32,
    /// Each costs several solves.
    #[serde(default)]
    with: Vec<EncounterExtra>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum EncounterExtra {
    ByFoes,
    KillFirst,
}

#[derive(Serialize, Tsify)]
pub struct EncounterAnswer {
    win: f64,
    /// With the turns that hexes and paralysing stings cost.
    win_with_hexes: f64,
    /// That one of those lands at least once.
    disabled: f64,
    disabled_by: Vec<DisabledBy>,
    /// For each starting HP from 1 to the maximum.
    by_hp: Vec<EncounterFrom>,
    ends: bool,
    /// The spell that is cast.
    spell: Option<&'static str>,
    /// Whether it is a duel, whose figures are exact. Otherwise show whole percents.
    exact: bool,
    /// Whether any of the monsters steps more quickly than the player.
    outruns: bool,
    /// Against the first foe that the player meets, the first two, and so on.
    by_foes: Option<Vec<WithFoe>>,
    /// The choices of whom to go for first, from the best.
    kill_first: Option<Vec<WithFoe>>,
    /// Those of the notes that can double the damage.
    dangers: Vec<Caveat>,
    notes: Vec<Caveat>,
}

#[derive(Serialize, Tsify)]
pub struct EncounterFrom {
    win: f64,
    win_with_hexes: f64,
}

#[derive(Serialize, Tsify)]
pub struct DisabledBy {
    disabling: Disabling,
    chance: f64,
}

#[derive(Serialize, Tsify)]
pub struct WithFoe {
    name: String,
    /// The index of its entry in the query's `monsters`.
    entry: usize,
    win: f64,
    win_with_hexes: f64,
}

impl EncounterQuery {
    fn spell(&self) -> Result<Option<&'static Spell>> {
        match self.spell.as_deref().map(|name| self.rules.release().spell(name)).transpose()? {
            Some(spell) if spell.kind != SpellKind::Damage => {
                refuse!("spell must be one that does its damage at once, and \"{}\" is not.", spell.name)
            }
            spell => Ok(spell),
        }
    }
}

impl Query for EncounterQuery {
    type Answer = EncounterAnswer;

    fn answer(self, effort: &Effort) -> Result<EncounterAnswer> {
        let (release, roster) = (self.rules.release(), Roster::of(&self.monsters)?);
        let start =
            group_input::start(self.ground, self.distance, Start { ground: Ground::Open, distance: 1 })?;
        let character = self.character.resolve(release)?;
        let sheet = Sheet::of(&character);
        let player = Player::new(&sheet, aura_chance(release.rules.aura, self.aura)?)?;
        let max_hp = limits::max_hp(&sheet)?;
        let hp = optional("hp", self.hp, 1..=max_hp)?.unwrap_or(max_hp);
        if max_hp <= limits::USUAL_HP && roster.kinds.iter().all(|kind| kind.is_real()) {
            effort.be_patient();
        }
        let foe = |input: &MonsterInput| {
            let monster = input.resolve(release)?;
            let target = input.target(&monster)?;
            Foe::new(&player, monster, target, effort)
        };
        let kinds = roster.kinds.iter().map(foe).collect::<Result<Vec<_>>>()?;
        let foes: Vec<Rc<Foe>> = roster.members.iter().map(|&(kind, _)| Rc::clone(&kinds[kind])).collect();
        let (casting, reserve) =
            (self.spell()?.map(|spell| Casting::of(&sheet, spell)), reserve(&sheet, self.mp)?);
        let armed = Fight::new(&player, &foes, start);
        forbid(&[("spells", casting.is_some() && !self.spells.is_empty())], "a query with a spell")?;
        let known = Casting::counted(&sheet, &character_input::spells(release, &self.spells)?);
        let ways = match &casting {
            Some(casting) => vec![armed.casting(casting, reserve)],
            None => armed.promising_ways(&known, reserve),
        };
        let (fight, odds) = Fight::best_of(ways, hp, effort)?;

        let listed = fight.order_of(&foes);
        let with_foe = |(index, odds): (usize, Odds)| WithFoe {
            name: foes[listed[index]].monster.name.clone(),
            entry: roster.members[listed[index]].1,
            win: odds.win(hp),
            win_with_hexes: odds.hexed_win(hp),
        };
        let (mut by_foes, mut kill_first) = (None, None);
        if self.with.contains(&EncounterExtra::ByFoes) {
            by_foes = Some(fight.by_foes(effort)?.into_iter().enumerate().map(with_foe).collect());
        }
        if self.with.contains(&EncounterExtra::KillFirst) {
            let mut choices: Vec<WithFoe> =
                fight.by_first_target(effort)?.into_iter().map(with_foe).collect();
            choices.order_by_falling(|choice| choice.win_with_hexes);
            kill_first = Some(choices);
        }
        let disabled_by = |disabling| DisabledBy { disabling, chance: odds.disabled(hp, Some(disabling)) };
        let of_fight = fight.caveats(&odds);
        Ok(EncounterAnswer {
            win: odds.win(hp),
            win_with_hexes: odds.hexed_win(hp),
            disabled: odds.disabled(hp, None),
            disabled_by: Disabling::ALL.into_iter().map(disabled_by).filter(|by| by.chance > 0.0).collect(),
            by_hp: (1..=max_hp)
                .map(|hp| EncounterFrom { win: odds.win(hp), win_with_hexes: odds.hexed_win(hp) })
                .collect(),
            ends: odds.ends(),
            spell: fight.spell().map(|spell| spell.name.as_str()),
            exact: odds.is_exact,
            outruns: fight.is_outrun(),
            by_foes,
            kill_first,
            dangers: Caveat::grave_among(&of_fight),
            notes: [of_fight, self.character.notes(&sheet)].concat(),
        })
    }
}
