//! The queries about Gozag's gold aura.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    limits::{GRID_SIDE, Limit, forbid, within},
};
use crate::{
    dcss::{
        caveat::Caveat,
        encounter::gozag::{Run, Timer, VictimSize, distraction},
        release::Aura,
    },
    dice::Dist,
    effort::{ALLOCATION, Effort},
    refusal::{Result, refuse},
};

const KILLS: Limit = 1..=1000;
const SPEED: Limit = 1..=1000;

/// With `size`, a run of kills; without, monsters under an aura of constant `strength`.
#[derive(Default, Deserialize, Tsify)]
#[serde(default)]
pub struct GozagQuery {
    rules: Aura,
    strength: Option<i32>,
    speed: Option<i32>,
    attacked: Option<bool>,
    monsters: Option<i32>,
    size: Option<VictimSize>,
    kills: Option<i32>,
    /// The turns from one kill to the next.
    every: Option<f64>,
    timer: Option<Timer>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum GozagAnswer {
    Crowd(CrowdAnswer),
    Run(RunAnswer),
}

#[derive(Serialize, Tsify)]
pub struct CrowdAnswer {
    chance: f64,
    lost: f64,
    distracted: Vec<f64>,
    mean_distracted: f64,
    notes: Vec<Caveat>,
}

#[derive(Serialize, Tsify)]
pub struct RunAnswer {
    gold: Vec<f64>,
    mean_gold: f64,
    duration: Vec<f64>,
    mean_duration: f64,
    strength: Vec<f64>,
    mean_strength: f64,
    never_lapsed: f64,
    /// After each kill: the mean strength, and its 10th and 90th percentiles.
    by_kill: Vec<(f64, i32, i32)>,
    notes: Vec<Caveat>,
}

impl Query for GozagQuery {
    type Answer = GozagAnswer;

    fn answer(self, effort: &Effort) -> Result<GozagAnswer> {
        match (self.size, self.strength) {
            (Some(size), _) => self.run(size, effort).map(GozagAnswer::Run),
            (None, Some(strength)) => self.crowd(strength).map(GozagAnswer::Crowd),
            (None, None) => {
                refuse!("gozag needs strength, for an aura's effect, or size, for a run of kills.")
            }
        }
    }
}

impl GozagQuery {
    fn crowd(&self, strength: i32) -> Result<CrowdAnswer> {
        let run_fields = [
            ("kills", self.kills.is_some()),
            ("every", self.every.is_some()),
            ("timer", self.timer.is_some()),
        ];
        forbid(&run_fields, "a query with no size")?;
        let chance = self.rules.chance(within("strength", strength, 0..=self.rules.most_strength())?);
        let speed = within("speed", self.speed.unwrap_or(10), SPEED)?;
        let monsters = within("monsters", self.monsters.unwrap_or(1), 1..=1000)?;
        let effect = distraction(chance, speed, self.attacked == Some(true));
        Ok(CrowdAnswer {
            chance,
            lost: effect.lost,
            distracted: Dist::binomial(monsters, effect.standing).to_vec(),
            mean_distracted: f64::from(monsters) * effect.standing,
            notes: vec![Caveat::SteadyActions],
        })
    }

    fn run(&self, size: VictimSize, effort: &Effort) -> Result<RunAnswer> {
        let crowd_fields = [
            ("strength", self.strength.is_some()),
            ("speed", self.speed.is_some()),
            ("attacked", self.attacked.is_some()),
            ("monsters", self.monsters.is_some()),
        ];
        forbid(&crowd_fields, "a run of kills, which size asks for")?;
        let run = run_of(self.rules, size, self.timer.unwrap_or_default(), self.every.unwrap_or(1.0))?;
        let kills = within("kills", self.kills.unwrap_or(1), KILLS)?;
        effort.spend(run.work(kills), "kills")?;
        let (mut by_kill, mut strength, mut never_lapsed) = (Vec::new(), Dist::default(), 1.0);
        for (_, after) in effort.track(0..kills).zip(run.kills()) {
            (strength, never_lapsed) = (after.strength, after.never_lapsed);
            by_kill.push((strength.mean(), strength.quantile(0.1), strength.quantile(0.9)));
        }
        let notes =
            Caveat::those([(true, Caveat::EvenKills), (run.timer == Timer::Longer, Caveat::PostsTimer)]);
        let (gold, duration) = (run.gold(), run.duration());
        Ok(RunAnswer {
            gold: gold.to_vec(),
            mean_gold: gold.mean(),
            duration: duration.to_vec(),
            mean_duration: duration.mean(),
            strength: strength.to_vec(),
            mean_strength: strength.mean(),
            never_lapsed,
            by_kill,
            notes,
        })
    }
}

fn run_of(aura: Aura, size: VictimSize, timer: Timer, every: f64) -> Result<Run> {
    if aura == Aura::Dcss034 && size == VictimSize::Big {
        refuse!("There is no size \"big\" under dcss-0.34: its monsters became large or giant in 0.28.");
    }
    let auts = (10.0 * every).round();
    if !(1.0..=1000.0).contains(&auts) || (auts - 10.0 * every).abs() > 1e-6 {
        refuse!("every must be a multiple of 0.1 from 0.1 to 100.");
    }
    Ok(Run { aura, size, timer, auts_between_kills: auts as i32 })
}

/// An aura's effect at each strength from 0 to `most`.
#[derive(Deserialize, Tsify)]
pub struct GozagCurvesQuery {
    #[serde(default)]
    rules: Aura,
    speed: i32,
    most: i32,
}

#[derive(Serialize, Tsify)]
pub struct GozagCurvesAnswer {
    chance: Vec<f64>,
    lost_alone: Vec<f64>,
    lost_attacked: Vec<f64>,
}

impl Query for GozagCurvesQuery {
    type Answer = GozagCurvesAnswer;

    fn answer(self, effort: &Effort) -> Result<GozagCurvesAnswer> {
        let speed = within("speed", self.speed, SPEED)?;
        let most = within("most", self.most, 0..=self.rules.most_strength())?;
        effort.spend(f64::from(most) * 600.0 * ALLOCATION, "most")?;
        let chance: Vec<f64> = (0..=most).map(|strength| self.rules.chance(strength)).collect();
        let lost =
            |attacked| chance.iter().map(|&chance| distraction(chance, speed, attacked).lost).collect();
        Ok(GozagCurvesAnswer { lost_alone: lost(false), lost_attacked: lost(true), chance })
    }
}

/// The mean strength after each kill, at each of several paces.
#[derive(Deserialize, Tsify)]
pub struct GozagPacesQuery {
    #[serde(default)]
    rules: Aura,
    size: VictimSize,
    #[serde(default)]
    timer: Timer,
    kills: i32,
    every: Vec<f64>,
}

#[derive(Serialize, Tsify)]
pub struct GozagPacesAnswer {
    /// By pace, then kill.
    values: Vec<Vec<f64>>,
}

impl Query for GozagPacesQuery {
    type Answer = GozagPacesAnswer;

    fn answer(self, effort: &Effort) -> Result<GozagPacesAnswer> {
        let kills = within("kills", self.kills, KILLS)?;
        within("The number of paces in every", self.every.len() as f64, 1..=GRID_SIDE as i32)?;
        let runs = self.every.iter().map(|&every| run_of(self.rules, self.size, self.timer, every));
        let runs = runs.collect::<Result<Vec<Run>>>()?;
        effort.spend(runs.iter().map(|run| run.work(kills)).sum(), "kills, or the paces in every")?;
        let means = |run: &Run| run.kills().take(kills as usize).map(|after| after.strength.mean()).collect();
        Ok(GozagPacesAnswer { values: effort.track(runs.iter()).map(means).collect() })
    }
}
