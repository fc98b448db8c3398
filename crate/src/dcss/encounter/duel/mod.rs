//! A fight to the death, toe to toe. The rules here describe it as a `Chain`, which `dice` solves.

mod hydra;
mod odds;
mod phases;
mod stages;

pub use odds::{DuelFrom, DuelOutcome};

use super::{
    Encounter, Setting,
    clock::Clock,
    fighter::{caveats_of_aids, check_able},
    retreat::outruns,
};
use crate::{
    dcss::{
        action::{
            TurnState,
            attack::{Arsenal, attack_delay},
            melee::Tally,
        },
        actor::{
            Monster, Spawn, Target,
            character::{Sheet, Status},
        },
        caveat::Caveat,
        effect::{
            heads::{self, Stump},
            poison::Lasting,
            regeneration,
        },
        release::Flag,
        terms::Property,
    },
    dice::{
        Dist,
        chain::{Chain, Layer, Reply},
    },
    refusal::Result,
};
use hydra::{HeadCount, head_counts};
use phases::Passage;

pub struct Duel<'a> {
    sheet: &'a Sheet<'a>,
    target: Target,
    pub encounter: Encounter<'a>,
    pub chain: Chain,
    stump: Option<Stump>,
}

impl<'a> Duel<'a> {
    pub fn new(sheet: &'a Sheet, monster: &'a Monster, target: Target, setting: Setting) -> Result<Self> {
        check_able(sheet)?;
        let (arsenal, max_hp) = (Arsenal::of(sheet), sheet.max_hp());
        let heals = sheet.regeneration(max_hp);
        let phases = phases::phases(&Clock::of(monster), &arsenal.delay, heals);
        let most_rounds =
            phases.iter().flat_map(|phase| &phase.ticks).map(|tick| tick.reply).max().unwrap_or(0);
        let (retaliation, counterblow) = arsenal
            .retaliation
            .as_ref()
            .map_or((0.0, Dist::constant(0)), |(chance, blow)| (*chance, blow.wound(&target)));
        let lasting = if setting.lasting.counts() { Lasting::Healing(heals) } else { Lasting::Ignored };
        let (defence, setting) =
            (sheet.defence(), Setting { retaliation, lasting, assault: None, ..setting });
        let encounter = Encounter::new(monster, defence, setting);
        let conditions = conditions(&encounter);
        let passages = passages(&conditions, most_rounds);
        let (counts, stump) = head_counts(&arsenal, monster, &target);
        let layer = |&HeadCount { heads, regrows, leads_on }: &HeadCount| {
            let grown = monster.respawned(Spawn { heads, ..monster.spawn.clone() })?;
            let replies = replies(&Encounter::new(&grown, defence, setting), &conditions, &passages, max_hp);
            Ok(Layer { replies, healing_on_shift: heads::healing().with_chance(regrows), leads_on })
        };
        let chain = Chain {
            max_hp,
            foe_hp: target.hp.dist(),
            stages: stages::stages(&arsenal, &target, stump.is_some()),
            layers: counts.iter().map(layer).collect::<Result<_>>()?,
            phases: phases::with_conditions(&phases, conditions.len(), &passages),
            foe_healing: regeneration::of_monster(monster),
            counterblow,
        };
        Ok(Self { sheet, target, encounter, chain, stump })
    }

    pub fn monster_outruns(&self) -> bool {
        outruns(self.encounter.monster, self.sheet)
    }

    /// The chance that a sting or a blow disables the player at least once in so many of the player's actions.
    pub fn chance_of_disabling(&self, actions: f64) -> f64 {
        let rounds = actions * attack_delay(self.sheet).mean() / 10.0 * self.encounter.rate();
        1.0 - (1.0 - self.encounter.disables()).powf(rounds)
    }

    /// For a fight that takes so many of the player's actions, if that is known.
    pub fn caveats(&self, mean_actions: Option<f64>) -> Vec<Caveat> {
        let (sheet, Encounter { monster, setting, .. }) = (self.sheet, &self.encounter);
        let turns = mean_actions.map_or(0.0, |actions| actions * attack_delay(sheet).mean() / 10.0);
        let heads = self
            .stump
            .map(|stump| if stump == Stump::Sealed { Caveat::HeadsSealed } else { Caveat::HeadsRegrow });
        let others = Caveat::those([
            (monster.has(Flag::Merges), Caveat::Merges),
            (sheet.character.has(Status::Berserk), Caveat::BerserkEnds),
            (self.target.shield.is_some(), Caveat::FreshShield),
            (monster.has(Flag::GainsHpWithHeads), Caveat::GainsHpWithHeads),
            (sheet.worn().any(|item| item.properties[Property::Regen] > 0), Caveat::GearRegeneration),
        ]);
        (heads.into_iter().chain(self.encounter.caveats()))
            .chain(caveats_of_aids(sheet, *setting, turns))
            .chain(others)
            .collect()
    }
}

pub(super) fn cuts_heads(arsenal: &Arsenal, monster: &Monster, target: &Target) -> bool {
    monster.spawn.heads.is_some() && head_counts(arsenal, monster, target).1.is_some()
}

/// The ways in which the player can be held and poisoned in this fight, from neither.
fn conditions(encounter: &Encounter) -> Vec<TurnState> {
    let poisons = encounter.setting.lasting.counts() && encounter.poison() > 0.0;
    let condition = |(held, poisoned)| TurnState { held, poisoned, ..TurnState::default() };
    let all = [(false, false), (true, false), (false, true), (true, true)].map(condition).into_iter();
    all.filter(|state| (!state.held || encounter.grip().is_some()) && (!state.poisoned || poisons)).collect()
}

/// Neither a hold nor poison is ever cleared, and only a round can bring one.
fn passages(conditions: &[TurnState], most_rounds: usize) -> Vec<Passage> {
    let mut passages = Vec::new();
    for (from, before) in conditions.iter().enumerate() {
        for (to, after) in conditions.iter().enumerate() {
            if after.held >= before.held && after.poisoned >= before.poisoned {
                passages.extend((usize::from(from != to)..=most_rounds).map(|rounds| Passage {
                    rounds,
                    from,
                    to,
                }));
            }
        }
    }
    passages
}

/// The monster's turn in each passage.
fn replies(encounter: &Encounter, conditions: &[TurnState], passages: &[Passage], max_hp: i32) -> Vec<Reply> {
    let most = passages.iter().map(|passage| passage.rounds).max().unwrap_or(0);
    let turns = |tally| -> Vec<_> {
        conditions
            .iter()
            .map(|&from| encounter.turns_by_rounds(encounter.at(), from, most, tally, max_hp))
            .collect()
    };
    let (whole, until) = (
        turns(Tally::Damage),
        (encounter.setting.retaliation > 0.0).then(|| turns(Tally::DamageUntilRetaliation)),
    );
    let reply = |&Passage { rounds, from, to }: &Passage| {
        let ends = |retaliated| {
            move |state: TurnState| state.next_turn() == conditions[to] && state.retaliated == retaliated
        };
        Reply {
            actions: rounds as i32,
            unanswered: whole[from][rounds].total_where(ends(false)),
            answered: whole[from][rounds].total_where(ends(true)),
            before_answer: until
                .as_ref()
                .map(|turns| turns[from][rounds].total_where(ends(true)))
                .unwrap_or_default(),
        }
    };
    passages.iter().map(reply).collect()
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::dcss::{
        actor::{
            Hp,
            character::{Character, Item},
        },
        release::RuleSet,
        terms::Skill,
    };
    use crate::effort::Effort;

    #[test]
    fn the_fast_solver_agrees_with_the_plain_one() {
        let release = RuleSet::default().release();
        for (species, weapon, name, hp, distraction) in [
            ("Human", "+0 mace", "gnoll", None, 0.0),
            ("Minotaur", "+1 hand axe", "hound", None, 0.15),
            ("Troll", "+9 vampiric club", "troll", Some(20), 0.0),
            ("Kobold", "+2 quick blade", "quokka", None, 0.0),
            ("Minotaur", "+9 vampiric war axe", "hydra", Some(25), 0.0),
            ("Human", "+9 falchion of flaming", "hydra", Some(40), 0.0),
            ("Human", "+0 mace", "adder", None, 0.0),
            ("Minotaur", "+3 mace", "naga", Some(20), 0.0),
        ] {
            let mut character = Character::new(release, release.species(species).unwrap(), 3, [16, 8, 12]);
            character.skills[Skill::Fighting as usize] = 60;
            character.equipment = vec![Rc::new(Item::parse(release, weapon).unwrap())];
            character.adjust.ac = if ["hydra", "troll"].contains(&name) { 16.0 } else { 0.0 };
            let spawn = Spawn { heads: (name == "hydra").then_some(2), ..Spawn::default() };
            let monster = Monster::spawn(release, release.monster(name).unwrap(), spawn).unwrap();
            let (sheet, bare) = (Sheet::of(&character), Target::bare(&monster));
            let target = Target { hp: hp.map_or(bare.hp, Hp::Exactly), ..bare };
            let duel = Duel::new(
                &sheet,
                &monster,
                target,
                Setting { distraction, lasting: Lasting::InFull, ..Setting::default() },
            )
            .unwrap();
            let odds = duel.solve(false, false, &Effort::full(&|_, _| ())).unwrap();
            let wins = duel.chain.plain_wins();
            assert!(
                wins[0] < 0.9 && wins[wins.len() - 1] > 0.1,
                "{species} against {name} is no contest: {wins:?}"
            );
            for (plain, hp) in wins.into_iter().zip(1..) {
                assert!((odds.at(hp).win - plain).abs() < 1e-4, "{species} against {name} from {hp} HP");
            }
        }
    }
}
