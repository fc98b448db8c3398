//! The queries `verdict`, `training`, `break_even` and `spell_training`.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    character_input::{CharacterInput, CurrentRules, spells},
    group_input::Roster,
    limits::{self, optional, within},
    monster_input::MonsterInput,
};
use crate::{
    dcss::{
        actor::Target,
        actor::character::{Bearing, Character, KillsBy, Sheet},
        advice::{
            BreakEven, Goal, Judge, Verdict,
            training::{self, Lesson, SkillTarget},
        },
        caveat::Caveat,
        encounter::place::{Lineup, Population},
        release::Release,
        terms::Skill,
    },
    effort::Effort,
    refusal::{Result, refuse},
};

/// Each of these queries bounds its own work, at about this.
const WORK: f64 = 1e9;

/// How a character kills.
#[derive(Deserialize, Tsify)]
pub struct AttackInput {
    by: KillsBy,
    /// Those that it knows.
    #[serde(default)]
    spells: Vec<String>,
}

/// What a score is of.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub release: &'static Release,
    pub goal: Goal,
    pub monster: &'a MonsterInput,
    pub distance: Option<i32>,
}

impl Trial<'_> {
    fn opponents(self) -> Result<(Population, Vec<Target>)> {
        let Self { release, monster, .. } = self;
        if !monster.group.is_empty() {
            if *monster != (MonsterInput { group: monster.group.clone(), ..MonsterInput::default() }) {
                refuse!("monster.group stands alone.");
            }
            let Roster { kinds, members } = Roster::of(&monster.group)?;
            let monsters = kinds.iter().map(|kind| kind.resolve(release)).collect::<Result<Vec<_>>>()?;
            let targets = kinds.iter().zip(&monsters).map(|(kind, monster)| kind.target(monster));
            let lineup = Lineup { number: 1.0, members: members.into_iter().map(|(kind, _)| kind).collect() };
            return Ok((Population::of_lineups(&monsters, vec![lineup]), targets.collect::<Result<_>>()?));
        }
        let plain =
            MonsterInput { census: monster.census.filter(|_| monster.place.is_none()), ..monster.clone() };
        let floors = match &monster.place {
            Some(place) if monster.census == Some(true) => Population::of_floors(release, place)?,
            _ => None,
        };
        let population = floors.map_or_else(|| plain.population(release), Ok)?;
        let targets = plain.targets(&population)?;
        Ok((population, targets))
    }

    /// A judge for this character, and the character as it is among the judge's monsters.
    pub fn of(self, character: &CharacterInput, attack: Option<&AttackInput>) -> Result<(Judge, Character)> {
        let (population, targets) = self.opponents()?;
        let character = character.resolve(self.release)?.under(population.hardships);
        let (sheet, distance) =
            (Sheet::of(&character), optional("distance", self.distance, limits::MONSTER_RANGE)?);
        let mut judge = Judge::new(self.goal, sheet.max_hp(), population, targets, distance);
        if let Some(AttackInput { by, spells: known }) = attack {
            judge = judge.killing_by(*by, &sheet, &spells(self.release, known)?)?;
        }
        Ok((judge, character))
    }
}

/// The figures that advice goes by, for a character as it is.
#[derive(Deserialize, Tsify)]
pub struct VerdictQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    /// By default it kills with whatever is in hand.
    #[serde(default)]
    attack: Option<AttackInput>,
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
        let trial = Trial {
            release: self.rules.release(),
            goal: Goal::default(),
            monster: &self.monster,
            distance: self.distance,
        };
        let (judge, character) = trial.of(&self.character, self.attack.as_ref())?;
        effort.spend(2.0 * judge.work_of_a_side(), "the query")?;
        let sheet = Sheet::of(&character);
        let of_weapon = if judge.counts_spells() { Vec::new() } else { sheet.uncounted(Bearing::Attack) };
        let notes =
            [judge.attack_caveats(&sheet), judge.remarks(&sheet), judge.caveats(), of_weapon].concat();
        Ok(VerdictAnswer { verdict: judge.verdict(&sheet), notes })
    }
}

#[derive(Deserialize, Tsify)]
pub struct TrainingQuery {
    #[serde(default)]
    rules: CurrentRules,
    character: CharacterInput,
    /// By default it kills with whatever is in hand.
    #[serde(default)]
    attack: Option<AttackInput>,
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
    int_gain: f64,
    dex_gain: f64,
    notes: Vec<Caveat>,
}

impl Query for TrainingQuery {
    type Answer = TrainingAnswer;

    fn answer(self, effort: &Effort) -> Result<TrainingAnswer> {
        let trial = Trial {
            release: self.rules.release(),
            goal: self.goal,
            monster: &self.monster,
            distance: self.distance,
        };
        let (judge, character) = trial.of(&self.character, self.attack.as_ref())?;
        let points = within("points", self.points, 0..=100_000)?;
        effort.spend(WORK, "points")?;
        let ranking = training::ranking(&judge, &character);
        let (split, step) = training::best_split(&judge, &character, &ranking, points, effort);
        let (sheet, after) = (Sheet::of(&character), training::trained(&character, &split));
        let gain = |changed: &Character| training::gain(&judge, &character, changed);
        let with_point = |index: usize| {
            let mut raised = character.clone();
            raised.attributes[index] += 1;
            gain(&raised)
        };
        Ok(TrainingAnswer {
            split_gain: gain(&after),
            step: f64::from(step) / 10.0,
            now: judge.verdict(&sheet),
            after: judge.verdict(&Sheet::of(&after)),
            str_gain: with_point(0),
            int_gain: with_point(1),
            dex_gain: with_point(2),
            notes: [training::caveats(&judge, &character), judge.attack_caveats(&sheet), judge.caveats()]
                .concat(),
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
    #[serde(default)]
    attacks: Option<(AttackInput, AttackInput)>,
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
        let trial = Trial {
            release: self.rules.release(),
            goal: self.goal,
            monster: &self.monster,
            distance: self.distance,
        };
        let (first_judge, first) =
            trial.of(&self.characters.0, self.attacks.as_ref().map(|attacks| &attacks.0))?;
        let (second_judge, second) =
            trial.of(&self.characters.1, self.attacks.as_ref().map(|attacks| &attacks.1))?;
        let (judges, characters) = ([first_judge, second_judge], [first, second]);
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
        let failure = |character: &Character| Sheet::of(character).spell_failure(spell);
        let targets = training::for_spell(&character, spell, most);
        Ok(SpellTrainingAnswer {
            now: failure(&character),
            after: targets.as_ref().map(|targets| failure(&training::trained(&character, targets))),
            targets,
        })
    }
}
