//! The JSON questions and answers, with their limits: the only public wire format.

mod advice;
mod assault;
mod best_gear;
mod bout;
mod by_name;
mod census;
mod character;
mod character_input;
mod character_options;
mod choices;
mod consumables;
mod defence;
mod dump;
mod encounter;
mod fear;
mod fight;
mod gozag;
mod grid;
mod group_input;
mod incoming;
mod limits;
mod metalstorm;
mod monster;
mod monster_input;
mod morgue;
mod poison;
mod readiness;
mod report;
mod retreat;
mod spell;
mod start;
mod threats;
mod ways;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    effort::Effort,
    json, names,
    refusal::{Refusal, Result, refuse},
};

/// Room for a 5 MB dump with every character escaped.
const LONGEST_QUERY: usize = 32_000_000;

/// A kind of question.
trait Query: DeserializeOwned {
    type Answer: Serialize;

    fn answer(self, effort: &Effort) -> Result<Self::Answer>;
}

type Handler = fn(&mut Value, &Effort) -> Result<String>;

/// What is left out of this table is left out of the build, which is how the page's smaller editions are made.
const ASKS: &[(&str, Handler)] = &[
    #[cfg(feature = "defence")]
    ("incoming", handle::<incoming::IncomingQuery>),
    #[cfg(feature = "defence")]
    ("grid", handle::<grid::GridQuery>),
    #[cfg(feature = "characters")]
    ("gozag", handle::<gozag::GozagQuery>),
    #[cfg(feature = "characters")]
    ("gozag_curves", handle::<gozag::GozagCurvesQuery>),
    #[cfg(feature = "characters")]
    ("gozag_paces", handle::<gozag::GozagPacesQuery>),
    #[cfg(feature = "metalstorm")]
    ("metalstorm", metalstorm::system),
    #[cfg(feature = "metalstorm")]
    ("metalstorm_plan", metalstorm::plan),
    #[cfg(feature = "characters")]
    ("character", handle::<character::CharacterQuery>),
    #[cfg(feature = "characters")]
    ("character_curve", handle::<character::CurveQuery>),
    #[cfg(feature = "characters")]
    ("character_options", handle::<character_options::OptionsQuery>),
    #[cfg(feature = "characters")]
    ("skill_cost", handle::<character::SkillCostQuery>),
    #[cfg(feature = "characters")]
    ("start", handle::<start::StartQuery>),
    #[cfg(feature = "characters")]
    ("starts", handle::<start::StartsQuery>),
    #[cfg(feature = "characters")]
    ("enchant_limit", handle::<consumables::EnchantLimitQuery>),
    #[cfg(feature = "characters")]
    ("potion", handle::<consumables::PotionQuery>),
    #[cfg(feature = "characters")]
    ("potions", handle::<bout::PotionsQuery>),
    #[cfg(feature = "characters")]
    ("fatal_fight", handle::<bout::FatalFightQuery>),
    #[cfg(feature = "characters")]
    ("fear", handle::<fear::FearQuery>),
    #[cfg(feature = "characters")]
    ("best_enchant", handle::<choices::BestEnchantQuery>),
    #[cfg(feature = "characters")]
    ("spares", handle::<choices::SparesQuery>),
    #[cfg(feature = "characters")]
    ("pick_one", handle::<choices::PickOneQuery>),
    #[cfg(feature = "characters")]
    ("report", handle::<report::ReportQuery>),
    #[cfg(feature = "characters")]
    ("dump", handle::<dump::DumpQuery>),
    #[cfg(feature = "characters")]
    ("outgoing", handle::<fight::OutgoingQuery>),
    #[cfg(feature = "characters")]
    ("spell", handle::<spell::SpellQuery>),
    #[cfg(feature = "characters")]
    ("loadouts", handle::<ways::LoadoutsQuery>),
    #[cfg(feature = "characters")]
    ("ways_to_kill", handle::<ways::WaysQuery>),
    #[cfg(feature = "characters")]
    ("when_to_run", handle::<retreat::WhenToRunQuery>),
    #[cfg(feature = "characters")]
    ("hp_under", handle::<character::HpUnderQuery>),
    #[cfg(feature = "characters")]
    ("duel", handle::<fight::DuelQuery>),
    #[cfg(feature = "characters")]
    ("threats", handle::<threats::ThreatsQuery>),
    #[cfg(feature = "characters")]
    ("band", handle::<census::BandQuery>),
    #[cfg(feature = "characters")]
    ("cast", handle::<assault::CastQuery>),
    #[cfg(feature = "characters")]
    ("shot", handle::<assault::ShotQuery>),
    #[cfg(feature = "characters")]
    ("assault", handle::<assault::AssaultQuery>),
    #[cfg(feature = "characters")]
    ("coverage", handle::<assault::CoverageQuery>),
    #[cfg(feature = "characters")]
    ("poison", handle::<poison::PoisonQuery>),
    #[cfg(feature = "characters")]
    ("encounter", handle::<encounter::EncounterQuery>),
    #[cfg(feature = "characters")]
    ("readiness", handle::<readiness::ReadinessQuery>),
    #[cfg(feature = "characters")]
    ("verdict", handle::<advice::VerdictQuery>),
    #[cfg(feature = "characters")]
    ("best_gear", handle::<best_gear::BestGearQuery>),
    #[cfg(feature = "characters")]
    ("training", handle::<advice::TrainingQuery>),
    #[cfg(feature = "characters")]
    ("break_even", handle::<advice::BreakEvenQuery>),
    #[cfg(feature = "characters")]
    ("spell_training", handle::<advice::SpellTrainingQuery>),
    #[cfg(feature = "defence")]
    ("monster", handle::<monster::MonsterQuery>),
    #[cfg(feature = "defence")]
    ("monsters", handle::<monster::MonstersQuery>),
];

pub fn answer(text: &str, effort: &Effort) -> Result<String> {
    if text.len() > LONGEST_QUERY {
        refuse!("A query may be at most {} MB.", LONGEST_QUERY / 1_000_000);
    }
    let mut query: Value = serde_json::from_str(text)
        .map_err(|error| Refusal::new(format!("The query is not valid JSON: {error}.")))?;
    dispatch("ask", ASKS, &mut query, effort)
}

/// Hands the query to the handler that its field `tag` names.
fn dispatch(tag: &str, handlers: &[(&str, Handler)], query: &mut Value, effort: &Effort) -> Result<String> {
    let Some(Value::String(name)) = query.as_object_mut().and_then(|fields| fields.remove(tag)) else {
        let choices: Vec<&str> = handlers.iter().map(|(name, _)| *name).collect();
        refuse!("The query must be an object with the field \"{tag}\", one of {}.", names::list(&choices));
    };
    let (_, handler) = names::find(tag, &name, handlers, |(name, _)| name)?;
    handler(query, effort)
}

fn handle<Q: Query>(query: &mut Value, effort: &Effort) -> Result<String> {
    written(&json::read::<Q>(query)?.answer(effort)?)
}

fn written(answer: &impl Serialize) -> Result<String> {
    serde_json::to_string(answer).map_err(|error| Refusal::new(error.to_string()))
}
