//! The parts of `metalstorm_plan`: what each of the planner's views shows for one build.

use serde::Serialize;
use serde_json::Value;
use tsify::Tsify;

use crate::{
    effort::Effort,
    json,
    metalstorm::{
        FRAMES_A_SECOND, Formula, Worked,
        crushing::CrushingAnswer,
        hit::{HitAnswer, MissileAnswer},
        kick::KickAnswer,
        kill::KillAnswer,
        kill_time::TimedFight,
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

/// The work of estimating the swings of one fight.
const ESTIMATE_WORK: f64 = 1e6;

pub const MOST_PLAYERS: i64 = 128;

/// What to reduce when a plan is too much work.
pub const RANGE: &str = "the range of damage";

pub const ENERGY_READING: &str = "Reading: an energy missile rolls to hit like a blow, meets its other resistance, and neither crushes nor wounds.";

#[derive(Serialize, Tsify)]
pub struct KillPart {
    kill: Worked<KillAnswer>,
    /// The target's mean life after so many swings.
    life: Vec<(f64, f64)>,
}

pub fn kill(query: &mut Value, effort: &Effort) -> Result<String> {
    let plan: Plan = json::read(query)?;
    effort.spend(ESTIMATE_WORK + plan.work(), RANGE)?;
    let fight = plan.fight();
    let mut kill = fight.worked(effort)?;
    kill.notes.push("Open wounds, stone curse and the target's regeneration are not counted in the swings.");
    kill.notes.extend((!plan.is_physical()).then_some(ENERGY_READING));
    let scale = plan.target_life() as f64 / fight.life.max(1) as f64;
    // At one swing a second, seconds are swings. Of two points at one time, the later is after the swing.
    let mut life = TimedFight::new(fight, FRAMES_A_SECOND).answer(effort)?.life;
    life.reverse();
    life.dedup_by_key(|(swings, _)| *swings);
    written(&KillPart {
        kill,
        life: life.into_iter().rev().map(|(swings, life)| (swings, scale * life)).collect(),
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
    /// Life, mana and stamina: the mean over hits.
    mean_stolen: [f64; 3],
}

pub fn attack(query: &mut Value, effort: &Effort) -> Result<String> {
    let plan: Plan = json::read(query)?;
    effort.spend(ESTIMATE_WORK + 4.0 * plan.work(), RANGE)?;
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
        mean_stolen: plan.mean_stolen(),
    })
}

#[derive(Serialize, Tsify)]
pub struct DefencePart {
    hit: Worked<HitAnswer>,
    damage_a_hit: i64,
    damage_an_attack: f64,
    /// From full life, with no healing. Null where a hit does no damage.
    hits_to_die: Option<i64>,
    attacks_to_die: Option<f64>,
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
    let mut drain = plan.drain().worked();
    drain.notes.push(
        "Reading: poison resistance weakens poison, poison length shortens it, and fire resistance weakens burning. \
         Nothing that was published resists acid or open wounds.",
    );
    written(&DefencePart {
        hit: plan.being_hit().worked(),
        damage_a_hit: plan.damage_taken(),
        damage_an_attack: plan.damage_an_attack(),
        hits_to_die: plan.hits_to_die(),
        attacks_to_die: plan.hits_to_die().map(|hits| hits as f64 / plan.being_hit().value().chance),
        resistances: Element::ALL.map(|element| plan.resistance(element).worked()).into(),
        by_listed: (-100..=500)
            .step_by(5)
            .map(|listed| (listed, difficulties.map(|difficulty| effective(listed, difficulty))))
            .collect(),
        drain,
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
    effort.spend(MOST_PLAYERS as f64 * (ESTIMATE_WORK + plan.work()), RANGE)?;
    let plans: Vec<Plan> = (1..=MOST_PLAYERS).map(|players| plan.with_players(players)).collect();
    let (experience_a_swing, drops_a_swing) =
        effort.track(plans.iter()).map(|plan| plan.reward_over(plan.fight().estimated_swings())).unzip();
    written(&ByPlayersPart {
        scaling: (1..=MOST_PLAYERS).map(scaling).collect(),
        experience_a_swing,
        drops_a_swing,
        damage_an_attack: plans.iter().map(Plan::damage_an_attack).collect(),
        notes: [
            "The swings behind these figures are approximated, usually to within 1%. Monsters' extra skill levels are not counted.",
        ],
    })
}
