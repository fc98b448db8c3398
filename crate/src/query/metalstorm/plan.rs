//! The parts of `metalstorm_plan`: what each of the planner's views shows for one build.

use serde::Serialize;
use serde_json::Value;
use tsify::Tsify;

use crate::{
    effort::Effort,
    json,
    metalstorm::{
        Formula, Or, Worked,
        crushing::CrushingAnswer,
        hit::{HitAnswer, MissileAnswer},
        kick::KickAnswer,
        kill::KillAnswer,
        loot::{DropAnswer, ExperienceAnswer},
        on_hit::{CloneAnswer, CurseAnswer, DisintegrateAnswer, DrainAnswer, StealAnswer, WoundsAnswer},
        plan::{Difficulty, Game, Hero, Plan, Style},
        players::{Players, Scaling, scaling},
        resistance::{Element, Resistance, ResistanceAnswer},
        wear::WearAnswer,
    },
    query::written,
    refusal::Result,
};

/// The most points in a curve.
const POINTS: usize = 120;

#[derive(Serialize, Tsify)]
pub struct KillPart {
    kill: Worked<KillAnswer>,
    /// The target's mean life after so many swings.
    life: Vec<(f64, f64)>,
}

pub fn kill(query: &mut Value, effort: &Effort) -> Result<String> {
    let plan: Plan = json::read(query)?;
    effort.spend(plan.work(), "the range of damage")?;
    let fight = plan.fight();
    let mut kill = fight.worked(effort)?;
    kill.notes.push("Open wounds, stone curse and the target's regeneration are not counted in the swings.");
    if plan.build.style == Style::Energy {
        kill.notes.push("Reading: an energy missile rolls to hit like a blow, meets its other resistance, and does not crush.");
    }
    let last = (1.1 * kill.answer.mean_swings.unwrap_or(50.0)).ceil();
    let step = (last / POINTS as f64).ceil().max(1.0);
    let swings = (0..=(last / step).ceil() as i32).map(|point| f64::from(point) * step);
    let scale = plan.target_life() as f64 / fight.life.max(1) as f64;
    written(&KillPart {
        kill,
        life: swings.map(|swings| (swings, scale * fight.life_after(swings))).collect(),
    })
}

#[derive(Serialize, Tsify)]
pub struct AttackPart {
    target_life: i64,
    hit: Worked<HitAnswer>,
    missile: Worked<MissileAnswer>,
    /// At each distance from 0 to 128: an arrow's chance to hit, and an energy missile's damage.
    by_distance: Vec<(f64, i64)>,
    kick: Worked<KickAnswer>,
    /// Each damage with its chance; a wide range is gathered into even steps.
    kick_damage: Vec<(i64, f64)>,
    crushing: Worked<CrushingAnswer>,
    wounds: Worked<WoundsAnswer>,
    curse: Worked<CurseAnswer>,
    doppelganger: Worked<CloneAnswer>,
    disintegrate: Worked<DisintegrateAnswer>,
    steal: Worked<StealAnswer>,
}

pub fn attack(query: &mut Value, effort: &Effort) -> Result<String> {
    let plan: Plan = json::read(query)?;
    effort.spend(plan.work(), "the range of damage")?;
    let at = |distance| {
        let archer = Plan { build: Hero { style: Style::Arrow, distance, ..plan.build }, ..plan };
        (archer.hit().value().chance, archer.missile().value().damage)
    };
    let kick = plan.build.kick.worked();
    let KickAnswer { min, max, rolls, .. } = &kick.answer;
    let step = (max - min) / POINTS as i64 + 1;
    let mut kick_damage: Vec<(i64, f64)> =
        (*min..=*max).step_by(step as usize).map(|damage| (damage, 0.0)).collect();
    for damage in rolls {
        kick_damage[((damage - min) / step) as usize].1 += 1.0 / rolls.len() as f64;
    }
    let (wounds, curse, steal) = plan.on_hit();
    let (mut wounds, curse, steal) = (wounds.worked(), curse.worked(), steal.worked());
    wounds.notes.push("These figures are for a hit of your mean damage, landing at your mean pace.");
    written(&AttackPart {
        target_life: plan.target_life(),
        hit: plan.hit().worked(),
        missile: plan.missile().worked(),
        by_distance: (0..=128).map(at).collect(),
        kick,
        kick_damage,
        crushing: plan.crushing_blow().worked(),
        wounds,
        curse,
        doppelganger: plan.doppelganger().worked(),
        disintegrate: plan.disintegrate().worked(),
        steal,
    })
}

#[derive(Serialize, Tsify)]
pub struct DefencePart {
    hit: Worked<HitAnswer>,
    damage_a_hit: i64,
    damage_an_attack: f64,
    /// In the order of `Element`.
    resistances: Vec<Worked<ResistanceAnswer>>,
    /// Against the target's element: a listed resistance, and what counts in normal, nightmare and hell.
    by_listed: Vec<(i64, [i64; 3])>,
    drain: Worked<DrainAnswer>,
    weapon: Worked<WearAnswer>,
    armour: Worked<WearAnswer>,
}

pub fn defence(query: &mut Value, _: &Effort) -> Result<String> {
    let plan: Plan = json::read(query)?;
    let effective = |listed, difficulty| {
        let usual = Plan { game: Game { difficulty, ..plan.game }, ..plan }.resistance(plan.target.element);
        Resistance { listed, ..usual }.value().effective
    };
    let difficulties = [Difficulty::Normal, Difficulty::Nightmare, Difficulty::Hell];
    let (hit, damage_a_hit) = (plan.being_hit().worked(), plan.damage_taken());
    written(&DefencePart {
        damage_an_attack: hit.answer.chance * damage_a_hit as f64,
        hit,
        damage_a_hit,
        resistances: Element::ALL.map(|element| plan.resistance(element).worked()).into(),
        by_listed: (-100..=500)
            .step_by(5)
            .map(|listed| (listed, difficulties.map(|difficulty| effective(listed, difficulty))))
            .collect(),
        drain: plan.drain().worked(),
        weapon: plan.weapon_wear().worked(),
        armour: plan.armour_wear().worked(),
    })
}

#[derive(Serialize, Tsify)]
pub struct LootPart {
    drops: Worked<DropAnswer>,
    experience: Worked<ExperienceAnswer>,
    disintegrated: bool,
    scaling: Worked<Scaling>,
}

pub fn loot(query: &mut Value, _: &Effort) -> Result<String> {
    let plan: Plan = json::read(query)?;
    written(&LootPart {
        drops: plan.no_drop().worked(),
        experience: plan.experience().worked(),
        disintegrated: plan.disintegrate().value().destroyed,
        scaling: Players { players: plan.game.players }.worked(),
    })
}

/// One entry for each players count, from 1.
#[derive(Serialize, Tsify)]
pub struct ByPlayersPart {
    scaling: Vec<Scaling>,
    experience_a_swing: Vec<f64>,
    drops_a_swing: Vec<f64>,
    damage_an_attack: Vec<f64>,
    notes: [&'static str; 1],
}

pub fn by_players(query: &mut Value, effort: &Effort) -> Result<String> {
    let plan: Plan = json::read(query)?;
    effort.spend(128.0 * plan.work(), "the range of damage")?;
    let plans: Vec<Plan> =
        (1..=128).map(|players| Plan { game: Game { players: Or(players), ..plan.game }, ..plan }).collect();
    let (experience_a_swing, drops_a_swing) = effort.track(plans.iter()).map(Plan::earnings).unzip();
    written(&ByPlayersPart {
        scaling: (1..=128).map(scaling).collect(),
        experience_a_swing,
        drops_a_swing,
        damage_an_attack: plans
            .iter()
            .map(|plan| plan.being_hit().value().chance * plan.damage_taken() as f64)
            .collect(),
        notes: [
            "The swings behind these figures are approximated, usually to within 1%. Monsters' extra skill levels are not counted.",
        ],
    })
}
