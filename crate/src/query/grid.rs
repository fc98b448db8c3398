//! The query `grid`: `incoming` over ranges of AC and EV.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    defence::{DefenceInput, hundredths},
    incoming::{IncomingQuery, Scene, add_share, factor},
    limits::{self, GRID_SIDE},
    monster_input::MonsterInput,
};
use crate::{
    dcss::{
        caveat::Caveat,
        encounter::Encounter,
        release::{Aura, RuleSet, Rules},
    },
    effort::Effort,
    order::Order,
    refusal::{Result, refuse},
};

#[derive(Deserialize, Tsify)]
pub struct GridQuery {
    #[serde(default)]
    rules: RuleSet,
    #[serde(default)]
    defence: DefenceInput,
    #[serde(default)]
    monster: Option<MonsterInput>,
    #[serde(default)]
    monsters: Option<Vec<MonsterInput>>,
    #[serde(default)]
    aura: i32,
    #[serde(default)]
    aura_rules: Option<Aura>,
    #[serde(default)]
    hp: Option<i32>,
    #[serde(default)]
    rounds: Option<i32>,
    #[serde(default)]
    turns: Option<i32>,
    #[serde(default)]
    lasting: bool,
    #[serde(default)]
    distance: Option<i32>,
    #[serde(default)]
    xl: Option<i32>,
    /// From, to and step.
    ac: [f64; 3],
    ev: [f64; 3],
    measure: Measure,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Factor,
    /// As `Factor`, with the rounds that the aura takes away counted too.
    TurnFactor,
    Mean,
    PerTurn,
    Death,
    /// What +1 AC would save less what +1 EV would, as a share of the damage taken.
    AcOrEv,
}

#[derive(Serialize, Tsify)]
pub struct GridAnswer {
    ac: Vec<f64>,
    ev: Vec<f64>,
    /// By AC, then EV. Null where the measure divides by no damage.
    values: Vec<Vec<Option<f64>>>,
    notes: Vec<Caveat>,
}

impl Query for GridQuery {
    type Answer = GridAnswer;

    fn answer(self, effort: &Effort) -> Result<GridAnswer> {
        let Self {
            rules,
            defence,
            monster,
            monsters,
            aura,
            aura_rules,
            hp,
            rounds,
            turns,
            lasting,
            distance,
            xl,
            ac,
            ev,
            measure,
        } = self;
        let is_usual =
            monster.iter().chain(monsters.iter().flatten()).all(|monster| monster.attacks.is_none())
                && hp.is_none_or(|hp| hp <= limits::USUAL_DEATH_HP)
                && turns.or(rounds).is_none_or(|turns| turns <= limits::USUAL_TURNS);
        let scene = IncomingQuery {
            rules,
            defence,
            monster,
            monsters,
            aura,
            aura_rules,
            hp,
            rounds,
            turns,
            lasting,
            distance,
            xl,
            breakdown: false,
            explain: false,
        }
        .resolve()?;
        let scene = if matches!(measure, Measure::Factor | Measure::TurnFactor) {
            scene.without_lasting()
        } else {
            scene
        };
        let (acs, evs) = (range("ac", ac, scene.rules)?, range("ev", ev, scene.rules)?);
        if is_usual && acs.len() * evs.len() <= limits::USUAL_GRID_CELLS {
            effort.be_patient();
        }
        let values = match measure {
            Measure::Mean => each(
                averaged(&scene, effort, |encounter| Ok((1.0, encounter.mean_grid(&acs, &evs, effort)?)))?,
                Some,
            ),
            Measure::PerTurn => each(per_turn(&scene, &acs, &evs, effort)?, Some),
            Measure::Factor | Measure::TurnFactor => {
                let undefended =
                    scene.encounters().map(|(share, encounter)| share * encounter.undefended_mean()).sum();
                let means = averaged(&scene, effort, |encounter| {
                    let lost = if measure == Measure::TurnFactor { encounter.share_lost() } else { 0.0 };
                    Ok((1.0 - lost, encounter.mean_grid(&acs, &evs, effort)?))
                });
                each(means?, |mean| factor(undefended, mean))
            }
            Measure::Death => {
                let Some(exposure) = scene.exposure else {
                    refuse!("The measure death needs hp, and rounds or turns.")
                };
                let deaths = match scene.crowd() {
                    Some(crowd) => crowd.death_grid(&acs, &evs, exposure, effort),
                    None => averaged(&scene, effort, |encounter| {
                        Ok((1.0, encounter.death_grid(&acs, &evs, exposure, effort)?))
                    }),
                };
                each(deaths?, |death| Some(death.min(1.0)))
            }
            Measure::AcOrEv => ac_or_ev(&acs, &evs, |acs, evs| per_turn(&scene, acs, evs, effort))?,
        };
        let shown = |values: &[i32]| values.iter().map(|&value| f64::from(value) / 100.0).collect();
        Ok(GridAnswer { ac: shown(&acs), ev: shown(&evs), values, notes: scene.notes.clone() })
    }
}

type Grid = Vec<Vec<f64>>;

/// Averages a grid, times its own multiplier, over the monsters.
fn averaged(
    scene: &Scene,
    effort: &Effort,
    grid_of: impl Fn(&Encounter) -> Result<(f64, Grid)>,
) -> Result<Grid> {
    let mut total = Grid::new();
    for (share, encounter) in effort.track(scene.encounters()) {
        let (times, grid) = grid_of(&encounter)?;
        total.resize(grid.len(), Vec::new());
        total.iter_mut().zip(&grid).for_each(|(total, row)| add_share(total, share * times, row));
    }
    Ok(total)
}

fn per_turn(scene: &Scene, acs: &[i32], evs: &[i32], effort: &Effort) -> Result<Grid> {
    averaged(scene, effort, |encounter| Ok((scene.rate(encounter), encounter.mean_grid(acs, evs, effort)?)))
}

fn each(grid: Vec<Vec<f64>>, f: impl Fn(f64) -> Option<f64>) -> Vec<Vec<Option<f64>>> {
    grid.into_iter().map(|row| row.into_iter().map(&f).collect()).collect()
}

/// Works out one grid that also holds each value plus 1, which at a step of 1 is barely larger.
fn ac_or_ev(
    acs: &[i32],
    evs: &[i32],
    means: impl Fn(&[i32], &[i32]) -> Result<Vec<Vec<f64>>>,
) -> Result<Vec<Vec<Option<f64>>>> {
    let widen = |values: &[i32]| {
        let mut wider: Vec<i32> = values.iter().flat_map(|&value| [value, value + 100]).collect();
        wider.order();
        wider.dedup();
        let index = |value| wider.partition_point(|&other| other < value);
        (values.iter().map(|&value| (index(value), index(value + 100))).collect::<Vec<_>>(), wider)
    };
    let ((rows, all_acs), (columns, all_evs)) = (widen(acs), widen(evs));
    let means = means(&all_acs, &all_evs)?;
    let cell = |(ac, more_ac): (usize, usize), (ev, more_ev): (usize, usize)| {
        (means[ac][ev] > 0.0).then(|| (means[ac][more_ev] - means[more_ac][ev]) / means[ac][ev])
    };
    Ok(rows.iter().map(|&row| columns.iter().map(|&column| cell(row, column)).collect()).collect())
}

/// The values of a range, in hundredths.
fn range(field: &str, [from, to, step]: [f64; 3], rules: &Rules) -> Result<Vec<i32>> {
    let (from, to) = (hundredths(field, from, rules)?, hundredths(field, to, rules)?);
    if step < 0.01 || from > to {
        refuse!("{field} must be [from, to, step], with from no more than to and a step of at least 0.01.");
    }
    let step = hundredths(&format!("The step of {field}"), step, rules)?;
    let count = (to - from) / step + 1;
    if count as usize > GRID_SIDE {
        refuse!("{field} may take at most {GRID_SIDE} values, not {count}.");
    }
    Ok((from..=to).step_by(step as usize).collect())
}
