//! The queries `outgoing` and `duel`.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    character_input::{CharacterInput, CurrentRules},
    defence::aura_chance,
    limits::{self, optional},
    monster_input::MonsterInput,
    spell::distance,
};
use crate::{
    dcss::{
        action::attack::{self, Arsenal, skill_for_least_delay},
        actor::{
            SpellTarget,
            character::{Item, Sheet},
        },
        caveat::{Caveat, Leaning},
        effect::poison::Lasting,
        encounter::{
            Setting,
            breakdown::HexOdds,
            duel::{Duel, DuelFrom, DuelOutcome},
            kill::actions_to_kill,
            race::{Barrage, Race},
        },
        terms::Skill,
    },
    effort::Effort,
    refusal::Result,
};

#[derive(Deserialize, Tsify)]
pub struct OutgoingQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    monster: MonsterInput,
    /// In squares. It asks for `kills_before_contact`.
    #[serde(default)]
    distance: Option<i32>,
}

#[derive(Serialize, Tsify)]
pub struct OutgoingAnswer {
    /// The chance of each damage from one action, with all its swings and auxiliary attacks.
    damage: Vec<f64>,
    mean: f64,
    /// The mean, in aut.
    delay: f64,
    per_turn: f64,
    /// That the first swing lands.
    hit: f64,
    skill: Skill,
    /// The level of `skill` past which the delay stops falling.
    least_delay_at: i32,
    /// If it never healed; null if it cannot be hurt.
    turns_to_kill: Option<f64>,
    /// The chance to shoot it dead before its first attack; null without a launcher or a `distance`.
    kills_before_contact: Option<f64>,
    notes: Vec<Caveat>,
}

impl Query for OutgoingQuery {
    type Answer = OutgoingAnswer;

    fn answer(self, effort: &Effort) -> Result<OutgoingAnswer> {
        let release = self.rules.release();
        let (character, monster) = (self.character.resolve(release)?, self.monster.resolve(release)?);
        let (sheet, target) = (Sheet::of(&character), self.monster.target(&monster)?);
        let (arsenal, weapon) = (Arsenal::of(&sheet), sheet.worn().find_map(Item::weapon));
        let (damage, delay) = (arsenal.damage(&target), arsenal.delay.mean());
        let mut notes = [attack::caveats(&sheet, &monster), self.character.notes(&sheet)].concat();
        notes.extend(attack::heads_caveat(&arsenal, &monster));
        let (distance, hp) = (distance(&sheet, self.distance)?, target.hp.dist());
        let barrage = (self.distance.is_some() && sheet.shoots())
            .then(|| Barrage::of_weapon(&sheet, &arsenal, &SpellTarget::of(&monster, target)));
        let race = barrage.as_ref().map(|barrage| Race::new(barrage, &monster, &hp, distance, false));
        Ok(OutgoingAnswer {
            kills_before_contact: match race {
                Some(Some(race)) => race.before_contact(None, effort)?,
                hopeless => hopeless.and(Some(0.0)),
            },
            mean: damage.mean(),
            per_turn: 10.0 * damage.mean() / delay,
            hit: arsenal.main_swing().fates(&target, target.ev, target.shield).1,
            skill: sheet.weapon_skill(),
            least_delay_at: skill_for_least_delay(weapon),
            turns_to_kill: actions_to_kill(&damage, &hp).map(|actions| actions * delay / 10.0),
            damage: damage.to_vec(),
            delay,
            notes,
        })
    }
}

#[derive(Deserialize, Tsify)]
pub struct DuelQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    monster: MonsterInput,
    /// Current HP; by default the maximum.
    #[serde(default)]
    hp: Option<i32>,
    #[serde(default)]
    aura: i32,
    /// Counts poison and constriction.
    #[serde(default)]
    lasting: bool,
    /// Each costs a solve of its own. By default, `turns` alone.
    #[serde(default)]
    with: Option<Vec<DuelExtra>>,
    /// False leaves `by_hp` empty.
    #[serde(default)]
    curve: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum DuelExtra {
    Turns,
    Cost,
}

#[derive(Serialize, Tsify)]
pub struct DuelAnswer {
    win: f64,
    /// The player's actions until either dies.
    mean_turns: Option<f64>,
    /// The HP that a win costs on average.
    cost: Option<f64>,
    /// For each starting HP from 1 to the maximum.
    by_hp: Vec<DuelFrom>,
    /// Whether `outcome` is `settled`.
    ends: bool,
    outcome: DuelOutcome,
    /// Whether the monster's steps are quicker than the player's.
    outruns: bool,
    /// The monster's ways to take HP that are not counted, such as spells and poison.
    uncounted: Vec<&'static str>,
    /// The stings and blows that can disable the player. `win` supposes that none lands.
    hexes: Vec<HexOdds>,
    /// The chance that one does in a fight of the mean length, if that was asked for.
    disabled: Option<f64>,
    /// What makes the real fight worse than this.
    dangers: Vec<Caveat>,
    notes: Vec<Caveat>,
}

impl Query for DuelQuery {
    type Answer = DuelAnswer;

    fn answer(self, effort: &Effort) -> Result<DuelAnswer> {
        let release = self.rules.release();
        let (character, monster) = (self.character.resolve(release)?, self.monster.resolve(release)?);
        let (sheet, target) = (Sheet::of(&character), self.monster.target(&monster)?);
        let max_hp = limits::max_hp(&sheet)?;
        let hp = optional("hp", self.hp, 1..=max_hp)?.unwrap_or(max_hp);
        let distraction = aura_chance(release.rules.aura, self.aura)?;
        if self.monster.is_real() && max_hp <= limits::USUAL_HP {
            effort.be_patient();
        }
        let duel = Duel::new(
            &sheet,
            &monster,
            target,
            Setting { distraction, lasting: Lasting::when(self.lasting), ..Setting::default() },
        )?;
        let extras = self.with.as_deref().unwrap_or(&[DuelExtra::Turns]);
        let odds =
            duel.solve(extras.contains(&DuelExtra::Turns), extras.contains(&DuelExtra::Cost), effort)?;
        let DuelFrom { win, turns: mean_turns, cost, .. } = odds.at(hp);
        let of_fight: Vec<Caveat> = odds.caveat.iter().cloned().chain(duel.caveats(mean_turns)).collect();
        Ok(DuelAnswer {
            by_hp: (1..=max_hp).filter(|_| self.curve != Some(false)).map(|hp| odds.at(hp)).collect(),
            outruns: duel.monster_outruns(),
            uncounted: duel.encounter.uncounted_damage(),
            hexes: duel.encounter.hexes(),
            disabled: mean_turns.map(|actions| duel.chance_of_disabling(actions)),
            ends: odds.outcome == DuelOutcome::Settled,
            outcome: odds.outcome,
            dangers: of_fight.iter().filter(|caveat| caveat.leaning() == Leaning::Worse).cloned().collect(),
            notes: [of_fight, attack::caveats(&sheet, &monster), self.character.notes(&sheet)].concat(),
            win,
            mean_turns,
            cost,
        })
    }
}
