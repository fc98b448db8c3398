//! The query `dump`: a character from the text that the game writes.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{
    Query,
    character_input::{CharacterInput, CurrentRules},
    consumables::Stack,
    morgue::{InSight, Killer},
};
use crate::{
    dcss::{
        actor::{
            character::{Adjustment, KillsBy, Sheet},
            dump::{Check, Difference, Dump, Moment, Stated},
        },
        caveat::Caveat,
    },
    effort::Effort,
    names,
    refusal::{Result, refuse},
};

const LONGEST: usize = 5 * 1024 * 1024;

#[derive(Deserialize, Tsify)]
pub struct DumpQuery {
    #[serde(default)]
    rules: CurrentRules,
    text: String,
}

#[derive(Serialize, Tsify)]
pub struct DumpAnswer {
    version: Option<String>,
    stated: Stated,
    computed: Stated,
    differences: Vec<Difference>,
    /// Each resistance that the dump shows, and willpower.
    resistances: Vec<Check>,
    /// The failure of each memorised spell.
    failures: Vec<Check>,
    /// The power of each, where the dump gives it as a percentage.
    powers: Vec<Check>,
    /// Maximum MP, where the dump has them.
    mp: Option<Check>,
    /// As the character's `adjust`, this brings our numbers to the stated ones.
    adjust: Adjustment,
    character: CharacterInput,
    /// The character with its `adjust`, once all that passes has passed.
    recovered: CharacterInput,
    spares: Vec<String>,
    spells: Vec<&'static str>,
    /// As its skills show it, and its table of actions if it has one.
    kills_by: KillsBy,
    /// Each by the name that follows "potion of" or "scroll of".
    potions: Vec<Stack>,
    scrolls: Vec<Stack>,
    moment: Option<Moment>,
    killer: Option<Killer>,
    /// The hostile monsters besides the killer.
    in_sight: Vec<InSight>,
    /// Negative in some morgues.
    current_hp: i32,
    place: Option<String>,
    /// Its floor, and then the first that it has not seen of each branch that it knows the way into.
    next_places: Vec<&'static str>,
    /// Those of the notes that say what is wrong with the text itself.
    flaws: Vec<String>,
    notes: Vec<String>,
}

impl Query for DumpQuery {
    type Answer = DumpAnswer;

    fn answer(self, effort: &Effort) -> Result<DumpAnswer> {
        if self.text.len() > LONGEST {
            refuse!("A dump may be at most 5 MB, and this text is longer.");
        }
        effort.spend(40.0 * self.text.len() as f64, "text")?;
        let dump = Dump::read(self.rules.release(), &self.text)?;
        let character =
            CharacterInput { species: dump.species.clone(), ..CharacterInput::of(&dump.character) };
        let flaws: Vec<String> = dump.flaws.iter().map(|flaw| flaw.note()).collect();
        let mut notes = [&dump.warnings[..], &flaws].concat();
        notes.extend(character.notes(&Sheet::of(&dump.character)).iter().map(Caveat::to_string));
        for (what, entries) in [
            ("Statuses that are not modelled", &dump.other_statuses),
            ("Statuses that change no number here", &dump.idle_statuses),
            (
                "Traits that are already counted through the species or form, or that change no number here",
                &dump.other_mutations,
            ),
        ] {
            if !entries.is_empty() {
                notes.push(format!("{what}: {}.", names::list(entries)));
            }
        }
        let release = self.rules.release();
        Ok(DumpAnswer {
            recovered: CharacterInput {
                adjust: dump.adjustment(),
                ..CharacterInput::of(&dump.character.recovered())
            },
            moment: dump.moment,
            potions: Stack::all(&dump.potions),
            scrolls: Stack::all(&dump.scrolls),
            killer: dump
                .death
                .as_ref()
                .map(|death| Killer::of(release, death, &dump.in_sight, &dump.scrolls)),
            in_sight: dump.in_sight.iter().map(|sighting| InSight::of(release, sighting)).collect(),
            computed: dump.computed(),
            differences: dump.differences(),
            resistances: dump.resistance_checks(),
            failures: dump.failure_checks(),
            powers: dump.power_checks(),
            mp: dump.mp_check(),
            kills_by: Sheet::of(&dump.character).kills_by(&dump.spells, dump.spares.iter(), dump.habits),
            adjust: dump.adjustment(),
            spares: dump.spares.iter().map(|item| item.text.clone()).collect(),
            spells: dump.spells.iter().map(|spell| spell.name.as_str()).collect(),
            version: dump.version,
            stated: dump.stated,
            current_hp: dump.current_hp,
            place: dump.place,
            next_places: dump.next_places,
            character,
            flaws,
            notes,
        })
    }
}
