//! What skill points buy.

use serde::Serialize;
use tsify::Tsify;

use super::{Judge, saving};
use crate::{
    dcss::{
        actor::character::{Character, Sheet},
        caveat::Caveat,
        release::{SpeciesTrait, Spell},
        terms::{MOST_TENTHS, Skill},
    },
    effort::Effort,
    order::Order,
};

/// The most splits that are compared; a larger budget takes longer steps.
const MOST_SPLITS: usize = 2500;
/// A split draws on only so many schools: those that rank highest.
const MOST_SCHOOLS: usize = 3;

/// A level to train a skill to.
#[derive(Clone, Copy, Serialize, Tsify)]
pub struct SkillTarget {
    pub skill: Skill,
    pub level: f64,
    pub points: i32,
}

/// The goal's figure as a share of maximum HP, so that Fighting's HP count too.
fn burden(judge: &Judge, character: &Character) -> f64 {
    let sheet = Sheet::of(character);
    judge.score(&sheet) / f64::from(sheet.max_hp())
}

/// Fighting comes last, as the one skill that always gives something.
fn skills_of(judge: &Judge, character: &Character) -> Vec<Skill> {
    let sheet = Sheet::of(character);
    let magic = judge.spellbook.iter().flat_map(|spellbook| spellbook.schools().chain([Skill::Spellcasting]));
    let all = [Skill::Armour, Skill::Dodging]
        .into_iter()
        .chain(sheet.shield().map(|_| Skill::Shields))
        .chain(judge.uses_what_is_held(&sheet).then(|| sheet.weapon_skill()))
        .chain(magic)
        .chain([Skill::Fighting]);
    all.filter(|&skill| character.species.aptitude(skill).is_some()).collect()
}

/// A step in a skill, and its gain as a share of the burden.
#[derive(Serialize, Tsify)]
pub struct Lesson {
    #[serde(flatten)]
    target: SkillTarget,
    gain: f64,
}

impl Lesson {
    fn value(&self) -> f64 {
        self.gain / f64::from(self.target.points)
    }
}

/// The share by which a change lowers the burden.
pub fn gain(judge: &Judge, character: &Character, changed: &Character) -> f64 {
    saving(burden(judge, character), burden(judge, changed))
}

/// Each skill's next step, the most gain for each point first.
pub fn ranking(judge: &Judge, character: &Character) -> Vec<Lesson> {
    let mut ranking: Vec<Lesson> = skills_of(judge, character)
        .into_iter()
        .filter_map(|skill| best_step(judge, character, skill))
        .collect();
    ranking.order_by_falling(Lesson::value);
    ranking
}

/// Why this character cannot follow the advice.
pub fn caveats(judge: &Judge, character: &Character) -> Vec<Caveat> {
    let has = |wanted| character.species.has(wanted);
    Caveat::those([
        (has(SpeciesTrait::TrainsAll), Caveat::TrainsAll),
        (has(SpeciesTrait::TrainsAllMagic) && judge.counts_spells(), Caveat::TrainsAllMagic),
    ])
}

/// The present level, and then each multiple of `step` tenths above it.
pub fn targets(character: &Character, skill: Skill, step: i32) -> impl Iterator<Item = SkillTarget> + use<> {
    let (now, costs) = (character.skills[skill as usize], character.species.costs(skill));
    let levels = (now..=MOST_TENTHS)
        .filter(move |&tenths| tenths == now || tenths % step == 0 || tenths == MOST_TENTHS);
    levels.map(move |tenths| SkillTarget {
        skill,
        level: f64::from(tenths) / 10.0,
        points: costs.points(tenths) - costs.points(now),
    })
}

pub fn trained(character: &Character, targets: &[SkillTarget]) -> Character {
    let mut character = character.clone();
    for target in targets {
        character.skills[target.skill as usize] = (10.0 * target.level).round() as i32;
    }
    character
}

/// The target, one to five levels on, that gains most for each point.
fn best_step(judge: &Judge, character: &Character, skill: Skill) -> Option<Lesson> {
    let level = f64::from(character.skills[skill as usize]) / 10.0;
    let ahead = targets(character, skill, 5).filter(|target| {
        target.points > 0 && (level + 1.0).min(27.0) <= target.level && target.level <= level + 5.0
    });
    let lessons =
        ahead.map(|target| Lesson { target, gain: gain(judge, character, &trained(character, &[target])) });
    lessons.reduce(|best, next| if next.value() > best.value() { next } else { best })
}

/// Every split in which the last skill takes what the others leave; none if there are too many.
fn splits(character: &Character, skills: &[Skill], budget: i32, step: i32) -> Option<Vec<Vec<SkillTarget>>> {
    let mut splits = vec![Vec::<SkillTarget>::new()];
    for (index, &skill) in skills.iter().enumerate() {
        let all: Vec<SkillTarget> = targets(character, skill, step).collect();
        let extend = |split: &Vec<SkillTarget>| {
            let left = budget - split.iter().map(|target| target.points).sum::<i32>();
            let affordable = all.partition_point(|target| target.points <= left);
            let first = if index + 1 == skills.len() { affordable - 1 } else { 0 };
            all[first..affordable]
                .iter()
                .map(|&target| [split.as_slice(), &[target]].concat())
                .collect::<Vec<_>>()
        };
        splits = splits.iter().flat_map(extend).collect();
        if splits.len() > MOST_SPLITS {
            return None;
        }
    }
    Some(splits)
}

/// The split of least burden, and of those the cheapest; and the step of its targets, in tenths.
pub fn best_split(
    judge: &Judge,
    character: &Character,
    ranking: &[Lesson],
    budget: i32,
    effort: &Effort,
) -> (Vec<SkillTarget>, i32) {
    let helpful = ranking.iter().filter(|lesson| lesson.target.skill.is_school() && lesson.gain > 0.0);
    let schools: Vec<Skill> = helpful.take(MOST_SCHOOLS).map(|lesson| lesson.target.skill).collect();
    let mut skills = skills_of(judge, character);
    skills.retain(|skill| !skill.is_school() || schools.contains(skill));
    let (splits, step) = [5, 10, 20, 30, 50, 90, 140]
        .into_iter()
        .find_map(|step| Some((splits(character, &skills, budget, step)?, step)))
        .unwrap_or_default();
    let rate = |split: Vec<SkillTarget>| {
        (
            burden(judge, &trained(character, &split)),
            split.iter().map(|target| target.points).sum::<i32>(),
            split,
        )
    };
    let best =
        effort.track(splits.into_iter()).map(rate).min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    (
        best.map(|(.., split)| split.into_iter().filter(|target| target.points > 0).collect())
            .unwrap_or_default(),
        step,
    )
}

/// The cheapest half levels of its schools, Spellcasting and Armour that bring a spell's failure down to `most`.
pub fn for_spell(character: &Character, spell: &Spell, most: i32) -> Option<Vec<SkillTarget>> {
    let usable = |skill| {
        targets(character, skill, 5).take(if character.species.aptitude(skill).is_some() {
            usize::MAX
        } else {
            1
        })
    };
    // A level of any of its schools is worth the same, so the cheapest come first.
    let mut lessons: Vec<(f64, SkillTarget)> = Vec::new();
    for &school in &spell.schools {
        let all: Vec<SkillTarget> = usable(school).collect();
        let price = |pair: &[SkillTarget]| {
            (f64::from(pair[1].points - pair[0].points) / (pair[1].level - pair[0].level)).round()
                + pair[1].level / 100.0
        };
        let mut dearest = 0.0_f64;
        lessons.extend(all.windows(2).map(|pair| {
            dearest = dearest.max(price(pair)) + 1e-6;
            (dearest, pair[1])
        }));
    }
    lessons.order_by(|a, b| a.0.total_cmp(&b.0));
    let plan = |armour, spellcasting, count: usize| {
        let highest = |&school| {
            lessons[..count]
                .iter()
                .rev()
                .find(|(_, target)| target.skill == school)
                .map(|&(_, target)| target)
        };
        spell
            .schools
            .iter()
            .filter_map(highest)
            .chain([spellcasting, armour])
            .filter(|target| target.points > 0)
            .collect::<Vec<_>>()
    };
    let casts = |plan: &[SkillTarget]| Sheet::of(&trained(character, plan)).spell_failure(spell) <= most;
    let counts: Vec<usize> = (0..=lessons.len()).collect();
    let encumbered = Sheet::of(character).encumbrance() > 0;
    let pairs = usable(Skill::Armour)
        .take(if encumbered { usize::MAX } else { 1 })
        .flat_map(|armour| usable(Skill::Spellcasting).map(move |spellcasting| (armour, spellcasting)));
    let least = |(armour, spellcasting)| {
        counts
            .get(counts.partition_point(|&count| !casts(&plan(armour, spellcasting, count))))
            .map(|&count| plan(armour, spellcasting, count))
    };
    pairs.filter_map(least).min_by_key(|plan| plan.iter().map(|target| target.points).sum::<i32>())
}
