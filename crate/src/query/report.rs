//! The query `report`. It only joins the answers of smaller queries, which a page can also ask one by one.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tsify::Tsify;

use super::{ASKS, Query, character_input::CurrentRules, dispatch};
use crate::{
    dcss::action::USUAL_DISTANCE,
    effort::Effort,
    order::Order,
    refusal::{Refusal, Result},
};

/// The most failure, in percent, at which a spell counts as castable, and so is kept so.
const CASTABLE: i64 = 15;

#[derive(Deserialize, Tsify)]
pub struct ReportQuery {
    #[serde(default)]
    #[expect(dead_code, reason = "only one rule set has characters, and reading the field checks for it")]
    rules: CurrentRules,
    text: String,
}

/// A part that could not be worked out is null, and `notes` says why.
#[derive(Serialize, Tsify)]
pub struct ReportAnswer {
    #[tsify(type = "DumpAnswer")]
    dump: Value,
    #[tsify(type = "string | null")]
    place: Value,
    #[tsify(type = "Killer | null")]
    killer: Value,
    #[tsify(type = "FatalFightAnswer | null")]
    fatal_fight: Value,
    /// The worst first.
    #[tsify(type = "FearRow[]")]
    fear: Value,
    #[tsify(type = "BestGearAnswer | null")]
    wear: Value,
    #[tsify(type = "BestEnchantAnswer | null")]
    enchant: Value,
    #[tsify(type = "TrainingAnswer | null")]
    train: Value,
    /// The places that the character could go to, the safest first.
    #[tsify(type = "PlaceReadiness[]")]
    next: Vec<Value>,
    notes: Vec<String>,
}

struct Asker<'a> {
    effort: &'a Effort<'a>,
    notes: Vec<String>,
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl Asker<'_> {
    fn ask(&self, mut query: Value) -> Result<Value> {
        let answer = dispatch("ask", ASKS, &mut query, self.effort)?;
        serde_json::from_str(&answer).map_err(|error| Refusal::new(error.to_string()))
    }

    /// A refusal becomes a note, so that the other parts still stand.
    fn part(&mut self, title: &str, shared: &Value, mut query: Value) -> Value {
        for (field, value) in shared.as_object().into_iter().flatten() {
            query[field] = value.clone();
        }
        self.ask(query).unwrap_or_else(|refusal| {
            self.notes.push(format!("{title} is left out. {refusal}"));
            Value::Null
        })
    }

    /// What to wear, enchant and train.
    fn advice(&mut self, dump: &Value, character: &Value, place: &Value) -> Result<[Value; 3]> {
        let spells = &dump["spells"];
        let attack = json!({"by": dump["kills_by"], "spells": spells});
        let aim = json!({"character": character, "attack": attack, "monster": {"place": place, "census": true}, "distance": USUAL_DISTANCE});
        let sheet = self.ask(json!({"ask": "character", "character": character, "spells": spells}))?;
        let mut keep = json!({"spells": {}});
        for (spell, failure) in sheet["spell_failure"].as_object().into_iter().flatten() {
            if failure.as_i64() <= Some(CASTABLE) {
                keep["spells"][spell] = CASTABLE.into();
            }
        }
        let scrolls = |name: &str| {
            list(&dump["scrolls"])
                .iter()
                .find(|stack| stack["name"] == name)
                .and_then(|stack| stack["number"].as_i64())
        };
        let (armour, weapon) = (scrolls("enchant armour"), scrolls("enchant weapon"));
        let enchant = json!({"ask": "best_enchant", "enchant_armour": armour, "enchant_weapon": weapon});
        Ok([
            self.part(
                "What to wear",
                &aim,
                json!({"ask": "best_gear", "spares": dump["spares"], "keep": keep}),
            ),
            armour.or(weapon).map(|_| self.part("What to enchant", &aim, enchant)).unwrap_or_default(),
            self.part("What to train", &aim, json!({"ask": "training"})),
        ])
    }
}

impl Query for ReportQuery {
    type Answer = ReportAnswer;

    fn answer(self, effort: &Effort) -> Result<ReportAnswer> {
        let mut asker = Asker { effort, notes: Vec::new() };
        let dump = asker.ask(json!({"ask": "dump", "text": self.text}))?;
        let (character, place, killer) = (&dump["recovered"], &dump["place"], &dump["killer"]);
        let fighter = json!({"character": character, "spells": dump["spells"]});
        let (mut fatal_fight, mut feared, mut advice, mut next) =
            <(Value, Value, [Value; 3], Vec<Value>)>::default();
        if !list(&killer["monsters"]).is_empty() {
            let potions: Vec<&Value> = list(&dump["potions"]).iter().map(|stack| &stack["name"]).collect();
            let had = list(&dump["character"]["statuses"]);
            let query =
                json!({"ask": "fatal_fight", "monsters": killer["monsters"], "potions": potions, "had": had});
            fatal_fight = asker.part("The fatal fight", &fighter, query);
        }
        if place.is_null() {
            asker
                .notes
                .push("The dump names no floor that Hitdice knows, so nothing here is for one.".to_owned());
        } else {
            feared =
                asker.part("What to fear", &fighter, json!({"ask": "fear", "place": place, "helps": true}));
            advice = asker.advice(&dump, character, place)?;
        }
        let places: Vec<&Value> = list(&dump["next_places"]).iter().filter(|next| *next != place).collect();
        if !places.is_empty() && !place.is_null() {
            let query = json!({"ask": "readiness", "places": places, "solved": list(&feared["solved"])});
            next = list(&asker.part("Where to go next", &fighter, query)["places"]).to_vec();
            let risk = |place: &Value| place["risk"].as_f64().unwrap_or_default();
            next.order_by(|a, b| risk(a).total_cmp(&risk(b)));
        }
        asker.notes.extend(list(&feared["notes"]).iter().filter_map(Value::as_str).map(str::to_owned));
        let [wear, enchant, train] = advice;
        Ok(ReportAnswer {
            place: place.clone(),
            killer: killer.clone(),
            fear: list(&feared["fear"]).into(),
            notes: asker.notes,
            dump,
            fatal_fight,
            wear,
            enchant,
            train,
            next,
        })
    }
}
