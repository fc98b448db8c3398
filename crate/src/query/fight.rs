//! The queries `outgoing` and `duel`.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    character_input::{CharacterInput, CurrentRules},
    defence::aura_chance,
    limits::{self, optional, within},
    monster_input::MonsterInput,
};
use crate::{
    dcss::{
        action::{
            attack::{self, Arsenal, attack_delay, skill_for_least_delay},
            melee::notes,
        },
        actor::{
            Monster,
            character::{Item, Sheet, Status},
        },
        encounter::{
            clock::Clock,
            duel::{Duel, Quantity},
        },
        release::Flag,
        terms::{Property, Skill},
    },
    dice::Dist,
    effort::Effort,
    refusal::{Result, refuse},
    working::Steps,
};

/// The fewest turns that each aid lasts.
const AIDS: [(Status, i32); 5] = [
    (Status::Might, 35),
    (Status::Haste, 26),
    (Status::Berserk, 10),
    (Status::Heroism, 10),
    (Status::Finesse, 10),
];
const SHORTEST_AURA: i32 = 6;

#[derive(Deserialize, Tsify)]
pub struct OutgoingQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    monster: MonsterInput,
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
    notes: Vec<String>,
}

/// The mean number of rolls of `damage` that it takes to reach a roll of `hp`.
fn actions_to_kill(damage: &Dist, hp: &Dist) -> Option<f64> {
    let hurts = damage.part(|damage| damage > 0);
    let mut actions = vec![0.0];
    for left in 1..=hp.max() {
        actions.push((1.0 + hurts.expect(|damage| actions[(left - damage).max(0) as usize])) / hurts.mass());
    }
    (!hurts.is_impossible()).then(|| hp.expect(|hp| actions[hp as usize]))
}

impl Query for OutgoingQuery {
    type Answer = OutgoingAnswer;

    fn answer(self, _: &Effort) -> Result<OutgoingAnswer> {
        let release = self.rules.release();
        let (character, monster) = (self.character.resolve(release)?, self.monster.resolve(release)?);
        let (sheet, target) = (Sheet::of(&character), self.monster.target(&monster)?);
        let (arsenal, weapon) = (Arsenal::of(&sheet), sheet.worn().find_map(Item::weapon));
        let (damage, delay) = (arsenal.damage(&target), arsenal.delay.mean());
        let mut notes = [attack::notes(&sheet, &monster), self.character.notes(&sheet)].concat();
        if monster.spawn.heads.is_some() && arsenal.main_swing().edged {
            notes.push("An edge cuts off its heads. The chance to win counts what follows; the turns to kill do not.".to_owned());
        }
        Ok(OutgoingAnswer {
            mean: damage.mean(),
            per_turn: 10.0 * damage.mean() / delay,
            hit: arsenal.main_swing().fates(&target, target.ev, target.shield).1,
            skill: sheet.weapon_skill(),
            least_delay_at: skill_for_least_delay(weapon),
            turns_to_kill: actions_to_kill(&damage, &target.hp.dist()).map(|actions| actions * delay / 10.0),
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
    /// What makes the real fight worse than this.
    dangers: Vec<String>,
    notes: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct DuelFrom {
    win: f64,
    /// The least and the greatest that the monster's hidden energy can make `win`.
    spread: (f64, f64),
    turns: Option<f64>,
    cost: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum DuelOutcome {
    Settled,
    /// Neither side can really end the fight.
    Stalemate,
    /// The solver ran out of work first, so the figures are no result.
    Unsettled,
}

/// Refuses a character that could not fight as it is described.
fn check_able(sheet: &Sheet) -> Result<()> {
    let character = sheet.character;
    if let Some(bar) = character.statuses.iter().find_map(|&status| sheet.bar_to(status)) {
        refuse!("{bar}");
    }
    if let Some(status) = character.helpless_from() {
        refuse!(
            "Under the status \"{}\" you cannot fight. Leave it out for the fight that follows.",
            status.name()
        );
    }
    if character.has(Status::Berserk) && sheet.shoots() {
        refuse!("A berserker cannot shoot. Wield a melee weapon, or leave out berserk.");
    }
    Ok(())
}

impl DuelQuery {
    fn caveats(&self, sheet: &Sheet, monster: &Monster, turns: Option<f64>) -> Vec<String> {
        let mut notes = Vec::new();
        let aids = AIDS
            .iter()
            .filter(|(status, _)| sheet.character.has(*status))
            .map(|(status, turns)| (status.name(), *turns));
        for (aid, lasts) in aids.chain((self.aura > 0).then(|| ("Gozag's aura", SHORTEST_AURA))) {
            // Fights often run to twice their mean.
            if turns.is_some_and(|turns| 2.0 * turns > f64::from(lasts)) {
                notes.push(format!("This fight may outlast {aid}, which can end after {lasts} turns."));
            }
        }
        let caveats = [
            (monster.has(Flag::Merges), "Slime creatures merge, and then hit up to five times as hard."),
            (
                sheet.character.has(Status::Berserk),
                "When berserk ends you are slowed, and lose its extra HP.",
            ),
            (self.monster.shield.is_some(), "Its shield starts each of your actions with all its blocks."),
            (
                monster.has(Flag::GainsHpWithHeads),
                "The HP that a slymdra gains with each head are not counted.",
            ),
        ];
        notes.extend(caveats.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.to_owned()));
        notes
    }
}

impl Query for DuelQuery {
    type Answer = DuelAnswer;

    fn answer(self, effort: &Effort) -> Result<DuelAnswer> {
        let release = self.rules.release();
        let (character, monster) = (self.character.resolve(release)?, self.monster.resolve(release)?);
        let (sheet, target) = (Sheet::of(&character), self.monster.target(&monster)?);
        check_able(&sheet)?;
        let max_hp = within("The character's maximum HP", sheet.max_hp(&mut Steps::default()), limits::HP)?;
        let hp = optional("hp", self.hp, 1..=max_hp)?.unwrap_or(max_hp);
        let aura = aura_chance(release.rules.aura, self.aura)?;
        if self.monster.name.is_some() && self.monster.hp.is_none() && max_hp <= limits::USUAL_HP {
            effort.be_patient();
        }
        let duel = Duel::new(&sheet, &monster, &target, aura)?;
        let stalemate = !duel.player_can_hurt() && !duel.monster_can_hurt();

        let extras = self.with.as_deref().unwrap_or(&[DuelExtra::Turns]);
        let goals = [
            (Quantity::Win, true),
            (Quantity::Actions, extras.contains(&DuelExtra::Turns)),
            (Quantity::HpLeft, extras.contains(&DuelExtra::Cost)),
        ];
        let solved =
            duel.solve(&goals.map(|(goal, wanted)| (wanted && !stalemate).then_some(goal)), effort)?;
        let [wins, turns, left] = [0, 1, 2].map(|goal| solved[goal].as_ref());
        let ends = wins.is_some_and(|wins| wins.settled);
        let rounded = |chance: f64| {
            if duel.player_can_hurt() { (chance.clamp(0.0, 1.0) * 1e6).round() / 1e6 } else { 0.0 }
        };
        let from = |hp: i32| {
            let (win, (low, high)) =
                wins.map_or((0.0, (0.0, 0.0)), |wins| (rounded(wins.at(hp)), wins.spread_at(hp)));
            DuelFrom {
                win,
                spread: (rounded(low), rounded(high)),
                turns: turns.filter(|turns| turns.settled && ends).map(|turns| turns.at(hp)),
                cost: left
                    .filter(|left| left.settled && ends && win >= 0.005)
                    .map(|left| (f64::from(hp) - left.at(hp) / win).max(0.0)),
            }
        };
        let DuelFrom { win, turns: mean_turns, cost, .. } = from(hp);

        let lasting = mean_turns.map(|actions| actions * attack_delay(&sheet).mean() / 10.0);
        let mut dangers = [notes::dangers(&monster), self.caveats(&sheet, &monster, lasting)].concat();
        let (outcome, why) = match () {
            () if ends => (DuelOutcome::Settled, None),
            () if stalemate => (
                DuelOutcome::Stalemate,
                Some("Neither side can hurt the other in melee, so this fight never ends."),
            ),
            () if duel.drags_on() => (
                DuelOutcome::Stalemate,
                Some("You can hardly wear it down, nor it you, so this fight all but never ends."),
            ),
            () => (
                DuelOutcome::Unsettled,
                Some("This fight is too long to follow to its end, so the chance to win is not known."),
            ),
        };
        let too_long = [turns, left].iter().flatten().any(|solution| ends && !solution.settled);
        let why =
            why.or(too_long.then_some("This fight is too long for its length and cost to be worked out."));
        dangers.splice(..0, why.map(str::to_owned));
        Ok(DuelAnswer {
            by_hp: (1..=max_hp).filter(|_| self.curve != Some(false)).map(from).collect(),
            outruns: Clock::step_auts(&monster).is_some_and(|step| step < sheet.step_auts() - 1e-9),
            uncounted: notes::uncounted_damage(&monster),
            outcome,
            notes: [
                duel.notes.iter().map(|&note| note.to_owned()).collect(),
                dangers.clone(),
                notes::habits(&monster),
                Vec::from_iter(sheet.worn().any(|item| item.properties[Property::Regen] > 0).then(|| {
                    "Your gear's regeneration is counted, though it starts only once you have been at full HP.".to_owned()
                })),
                attack::notes(&sheet, &monster),
                self.character.notes(&sheet),
            ]
            .concat(),
            win,
            mean_turns,
            cost,
            ends,
            dangers,
        })
    }
}
