//! The queries `verdict`, `training`, `break_even` and `spell_training`.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    character_input::{CharacterInput, CurrentRules},
    limits::{self, optional, within},
    monster_input::MonsterInput,
};
use crate::{
    dcss::{
        actor::character::{Bearing, Character, Sheet},
        advice::{
            BreakEven, Goal, Judge, Verdict,
            training::{self, SkillTarget, burden},
        },
        caveat::Caveat,
        release::{Release, SpeciesTrait},
        terms::Skill,
    },
    effort::Effort,
    refusal::Result,
    working::Steps,
};

/// Each of these queries bounds its own work, at about this.
const WORK: f64 = 1e9;

pub fn judge(
    release: &'static Release,
    goal: Goal,
    monster: &MonsterInput,
    distance: Option<i32>,
) -> Result<Judge> {
    let population = monster.population(release)?;
    let targets = monster.targets(&population)?;
    Ok(Judge::new(goal, population, targets, optional("distance", distance, limits::SIGHT)?))
}

/// The character as it is among the judge's monsters.
pub fn visitor(release: &'static Release, character: &CharacterInput, judge: &Judge) -> Result<Character> {
    Ok(character.resolve(release)?.corroded_by(judge.population.corrosion))
}

/// The figures that advice goes by, for a character as it is.
#[derive(Deserialize, Tsify)]
pub struct VerdictQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    monster: MonsterInput,
    /// Counts spells, shots, poison and constriction, in fights that begin so many squares apart.
    #[serde(default)]
    distance: Option<i32>,
}

#[derive(Serialize, Tsify)]
pub struct VerdictAnswer {
    #[serde(flatten)]
    verdict: Verdict,
    notes: Vec<Caveat>,
}

impl Query for VerdictQuery {
    type Answer = VerdictAnswer;

    fn answer(self, effort: &Effort) -> Result<VerdictAnswer> {
        let judge = judge(self.rules.release(), Goal::default(), &self.monster, self.distance)?;
        let character = visitor(self.rules.release(), &self.character, &judge)?;
        effort.spend(2.0 * judge.work_of_a_side(), "the query")?;
        let sheet = Sheet::of(&character);
        let notes = [judge.remarks(&sheet), judge.caveats(), sheet.uncounted(Bearing::Attack)].concat();
        Ok(VerdictAnswer { verdict: judge.verdict(&sheet), notes })
    }
}

#[derive(Deserialize, Tsify)]
pub struct TrainingQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    monster: MonsterInput,
    /// Counts spells, shots, poison and constriction, in fights that begin so many squares apart.
    #[serde(default)]
    distance: Option<i32>,
    #[serde(default)]
    goal: Goal,
    /// Skill points to split.
    #[serde(default)]
    points: i32,
}

/// Each `gain` is the share by which the goal's figure falls, measured against maximum HP.
#[derive(Serialize, Tsify)]
pub struct TrainingAnswer {
    /// Each skill's next step, the most gain for each point first.
    ranking: Vec<Lesson>,
    split: Vec<SkillTarget>,
    split_gain: f64,
    /// The split's targets are multiples of this.
    step: f64,
    now: Verdict,
    after: Verdict,
    /// The gain of one more point of each.
    str_gain: f64,
    dex_gain: f64,
    notes: Vec<Caveat>,
}

#[derive(Serialize, Tsify)]
pub struct Lesson {
    #[serde(flatten)]
    target: SkillTarget,
    gain: f64,
}

impl Query for TrainingQuery {
    type Answer = TrainingAnswer;

    fn answer(self, effort: &Effort) -> Result<TrainingAnswer> {
        let judge = judge(self.rules.release(), self.goal, &self.monster, self.distance)?;
        let character = visitor(self.rules.release(), &self.character, &judge)?;
        let points = within("points", self.points, 0..=100_000)?;
        effort.spend(WORK, "points")?;
        let steps = training::skills_of(&character)
            .into_iter()
            .filter_map(|skill| training::best_step(&judge, &character, skill));
        let mut ranking: Vec<Lesson> = steps.map(|(target, gain)| Lesson { target, gain }).collect();
        let value = |lesson: &Lesson| lesson.gain / f64::from(lesson.target.points);
        ranking.sort_by(|a, b| value(b).total_cmp(&value(a)));
        let (split, step) = training::best_split(&judge, &character, points, effort);
        let (now, after) = (burden(&judge, &character), training::trained(&character, &split));
        let gain = |changed: &Character| if now > 0.0 { 1.0 - burden(&judge, changed) / now } else { 0.0 };
        let with_point = |index: usize| {
            let mut raised = character.clone();
            raised.attributes[index] += 1;
            gain(&raised)
        };
        let gnoll = character.species.has(SpeciesTrait::TrainsAll).then_some(Caveat::TrainsAll);
        Ok(TrainingAnswer {
            split_gain: gain(&after),
            step: f64::from(step) / 10.0,
            now: judge.verdict(&Sheet::of(&character)),
            after: judge.verdict(&Sheet::of(&after)),
            str_gain: with_point(0),
            dex_gain: with_point(2),
            notes: gnoll.into_iter().chain(judge.caveats()).collect(),
            ranking,
            split,
        })
    }
}

/// Two characters as one skill rises in both.
#[derive(Deserialize, Tsify)]
pub struct BreakEvenQuery {
    #[serde(default)]
    rules: CurrentRules,
    characters: (CharacterInput, CharacterInput),
    skill: String,
    monster: MonsterInput,
    /// Counts spells, shots, poison and constriction, in fights that begin so many squares apart.
    #[serde(default)]
    distance: Option<i32>,
    #[serde(default)]
    goal: Goal,
}

#[derive(Serialize, Tsify)]
pub struct BreakEvenAnswer {
    #[serde(flatten)]
    break_even: BreakEven,
    notes: Vec<Caveat>,
}

impl Query for BreakEvenQuery {
    type Answer = BreakEvenAnswer;

    fn answer(self, effort: &Effort) -> Result<BreakEvenAnswer> {
        let skill = Skill::named(&self.skill)?;
        let judges = [
            judge(self.rules.release(), self.goal, &self.monster, self.distance)?,
            judge(self.rules.release(), self.goal, &self.monster, self.distance)?,
        ];
        let characters = [
            visitor(self.rules.release(), &self.characters.0, &judges[0])?,
            visitor(self.rules.release(), &self.characters.1, &judges[1])?,
        ];
        effort.spend(WORK, "the query")?;
        Ok(BreakEvenAnswer {
            break_even: BreakEven::of(characters, &judges, skill, effort),
            notes: judges[0].caveats(),
        })
    }
}

#[derive(Deserialize, Tsify)]
pub struct SpellTrainingQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    spell: String,
    /// The most failure, in percent.
    failure: i32,
}

#[derive(Serialize, Tsify)]
pub struct SpellTrainingAnswer {
    /// Null if no training is enough in this gear.
    targets: Option<Vec<SkillTarget>>,
    now: i32,
    after: Option<i32>,
}

impl Query for SpellTrainingQuery {
    type Answer = SpellTrainingAnswer;

    fn answer(self, effort: &Effort) -> Result<SpellTrainingAnswer> {
        let (character, spell) =
            (self.character.resolve(self.rules.release())?, self.rules.release().spell(&self.spell)?);
        let most = within("failure", self.failure, 0..=100)?;
        effort.spend(WORK, "the query")?;
        let failure =
            |character: &Character| Sheet::of(character).spell_failure(spell, &mut Steps::default());
        let targets = training::for_spell(&character, spell, most);
        Ok(SpellTrainingAnswer {
            now: failure(&character),
            after: targets.as_ref().map(|targets| failure(&training::trained(&character, targets))),
            targets,
        })
    }
}
