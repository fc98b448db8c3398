//! `hitdice table`: a `grid` query, laid out for a terminal or a spreadsheet.

use std::{
    error::Error,
    io::{self, Write},
};

use clap::{Args, ValueEnum};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Args)]
#[command(after_help = r#"Examples:
  hitdice table "death yak"
  hitdice table "death yak" --rules forum-2015 --gdr 0.34
  hitdice table hydra --heads 8 --measure death --hp 100 --turns 3 --ac 0..40:5 --ev 0..30:5
  hitdice table "orc knight" --weapon "+2 great sword of flaming" --measure per-turn --csv
  hitdice table --attacks 27,20,20 --hd 10"#)]
pub struct Options {
    /// The monster's name, in any letter case
    #[arg(required_unless_present = "attacks")]
    monster: Vec<String>,
    /// The rows, as FROM..TO:STEP, FROM..TO or one value
    #[arg(long, default_value = "1..35:2", value_parser = range, allow_hyphen_values = true)]
    ac: [f64; 3],
    /// The columns, in the same way
    #[arg(long, default_value = "1..39:2", value_parser = range, allow_hyphen_values = true)]
    ev: [f64; 3],
    /// What each cell shows
    #[arg(long, value_enum, default_value = "factor", ignore_case = true)]
    measure: Measure,
    /// dcss-0.34 (today's game), forum-2015 (the forum post's model) or dcss-0.15 (the game of 2015)
    #[arg(long, default_value = "dcss-0.34")]
    rules: String,
    /// Print CSV, with every digit
    #[arg(long)]
    csv: bool,

    /// Guaranteed damage reduction, from 0 to 1 [default: follows AC; 0 under the 2015 rules]
    #[arg(long, help_heading = "You")]
    gdr: Option<f64>,
    /// SH, as the game displays it
    #[arg(long, default_value_t = 0.0, help_heading = "You")]
    sh: f64,
    /// Blocks per turn: 1 with no shield, 2 buckler, 3 kite shield, 4 tower shield
    #[arg(long, default_value_t = 1, help_heading = "You")]
    blocks: i32,
    /// The strength of Gozag's gold aura
    #[arg(long, default_value_t = 0, help_heading = "You")]
    aura: i32,
    /// Hit points, for the measure death
    #[arg(long, requires = "turns", required_if_eq("measure", "death"), help_heading = "You")]
    hp: Option<i32>,
    /// Turns in melee, for the measure death
    #[arg(long, requires = "hp", help_heading = "You")]
    turns: Option<i32>,

    /// Its weapon, as the game prints it [default: none]
    #[arg(long, allow_hyphen_values = true, help_heading = "The monster")]
    weapon: Option<String>,
    /// Its second weapon
    #[arg(long, allow_hyphen_values = true, help_heading = "The monster")]
    offhand: Option<String>,
    /// Any of might, berserk, haste, slow, weak and invisible
    #[arg(long, value_delimiter = ',', help_heading = "The monster")]
    statuses: Vec<String>,
    /// A hydra's heads
    #[arg(long, help_heading = "The monster")]
    heads: Option<i32>,
    /// How many slime creatures have merged
    #[arg(long, help_heading = "The monster")]
    merged: Option<i32>,
    /// Its colour or form, such as an ugly thing's red
    #[arg(long, help_heading = "The monster")]
    variant: Option<String>,
    /// What a zombie or its kin was in life
    #[arg(long, help_heading = "The monster")]
    base: Option<String>,
    /// A custom monster's attacks, such as 27,20,20
    #[arg(long, value_delimiter = ',', help_heading = "The monster")]
    attacks: Option<Vec<i32>>,
    /// A custom monster's hit dice
    #[arg(long, help_heading = "The monster")]
    hd: Option<i32>,
    /// The custom monster is a fighter, and so more accurate
    #[arg(long, help_heading = "The monster")]
    fighter: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Measure {
    /// How many times less damage you take than with no defences
    Factor,
    /// Mean damage per round of attacks
    Mean,
    /// Mean damage per turn
    #[value(alias = "per_turn")]
    PerTurn,
    /// The chance to die; needs --hp and --turns
    Death,
    /// What +1 AC saves less what +1 EV saves, as a share of the damage
    #[value(alias = "ac_or_ev")]
    AcOrEv,
}

impl Measure {
    fn name_and_title(self) -> (&'static str, &'static str) {
        match self {
            Self::Factor => ("factor", "Damage reduction factor"),
            Self::Mean => ("mean", "Damage per round"),
            Self::PerTurn => ("per_turn", "Damage per turn"),
            Self::Death => ("death", "Chance to die"),
            Self::AcOrEv => ("ac_or_ev", "What +1 AC saves beyond +1 EV"),
        }
    }

    fn show(self, value: f64) -> String {
        match self {
            Self::Death if value > 0.0 && value < 0.000_05 => "<0.01%".to_owned(),
            Self::Death if value > 0.999_95 => ">99.99%".to_owned(),
            Self::Death => format!("{:.2}%", 100.0 * value),
            Self::AcOrEv => format!("{:+.2}%", 100.0 * value),
            _ => format!("{value:.2}"),
        }
    }
}

#[derive(Deserialize)]
struct Grid {
    ac: Vec<f64>,
    ev: Vec<f64>,
    values: Vec<Vec<Option<f64>>>,
    notes: Vec<String>,
}

impl Grid {
    fn rows(&self, show: impl Fn(Option<f64>) -> String) -> Vec<Vec<String>> {
        let header = ["AC\\EV".to_owned()].into_iter().chain(self.ev.iter().map(f64::to_string)).collect();
        let row = |(ac, values): (&f64, &Vec<_>)| {
            [ac.to_string()].into_iter().chain(values.iter().copied().map(&show)).collect()
        };
        [header].into_iter().chain(self.ac.iter().zip(&self.values).map(row)).collect()
    }
}

fn range(text: &str) -> Result<[f64; 3], String> {
    let (ends, step) = text.split_once(':').unwrap_or((text, "1"));
    let (from, to) = ends.split_once("..").unwrap_or((ends, ends));
    let number =
        |part: &str| part.trim().parse().map_err(|_| "write FROM..TO:STEP, such as 0..40:5".to_owned());
    let [from, to, step]: [f64; 3] = [number(from)?, number(to)?, number(step)?];
    if from <= to && step > 0.0 {
        Ok([from, to, step])
    } else {
        Err("FROM must not pass TO, and STEP must be above 0".to_owned())
    }
}

fn ask(query: &Value) -> Result<Value, Box<dyn Error>> {
    // A refusal names a field of the query, such as defence.gdr, which here is a flag.
    let as_flag = |word: &str| match word.split_once('.') {
        Some(("defence" | "monster", field)) if !field.is_empty() => format!("--{field}"),
        _ => word.to_owned(),
    };
    let as_flags =
        |refusal: hitdice::Refusal| refusal.to_string().split(' ').map(as_flag).collect::<Vec<_>>().join(" ");
    Ok(serde_json::from_str(&hitdice::answer(&query.to_string()).map_err(as_flags)?)?)
}

pub fn print(options: &Options) -> Result<(), Box<dyn Error>> {
    let (measure, title) = options.measure.name_and_title();
    let monster = json!({
        "name": (!options.monster.is_empty()).then(|| options.monster.join(" ")),
        "weapon": options.weapon, "offhand": options.offhand, "statuses": options.statuses,
        "heads": options.heads, "merged": options.merged, "variant": options.variant, "base": options.base,
        "attacks": options.attacks, "hd": options.hd, "fighter": options.fighter.then_some(true),
    });
    let mut grid: Grid = serde_json::from_value(ask(&json!({
        "ask": "grid", "rules": options.rules, "monster": monster, "measure": measure,
        "defence": { "gdr": options.gdr, "sh": options.sh, "blocks": options.blocks },
        "aura": options.aura, "hp": options.hp, "turns": options.turns, "ac": options.ac, "ev": options.ev,
    }))?)?;
    let about = ask(&json!({ "ask": "monster", "rules": options.rules, "monster": monster }))?;
    if let Some(weapon) = about["choices"]["weapons"].get(0).filter(|_| options.weapon.is_none()) {
        let offhand = if about["choices"]["two_weapons"] == true { " and --offhand" } else { "" };
        grid.notes.push(format!("It is unarmed here. To arm it, add --weapon {weapon}{offhand}."));
    }

    let notes = grid.notes.iter().map(|note| ["Note: ", note, "\n"].concat()).collect::<String>();
    let mut out = io::stdout().lock();
    if options.csv {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in grid.rows(|value| value.map(|value| value.to_string()).unwrap_or_default()) {
            writer.write_record(row)?;
        }
        out.write_all(&writer.into_inner()?)?;
        eprint!("{notes}");
    } else {
        let settings = [
            ("GDR", options.gdr),
            ("heads", options.heads.map(f64::from)),
            ("HP", options.hp.map(f64::from)),
            ("turns", options.turns.map(f64::from)),
        ];
        let settings = settings
            .iter()
            .filter_map(|(name, value)| Some(format!(", {name} {}", (*value)?)))
            .collect::<String>();
        writeln!(
            out,
            "{title} against: {} ({}{settings})\n",
            about["name"].as_str().unwrap_or_default(),
            options.rules
        )?;
        let rows =
            grid.rows(|value| value.map_or_else(|| "-".to_owned(), |value| options.measure.show(value)));
        let width = rows.iter().flatten().map(String::len).max().unwrap_or(0);
        for row in rows {
            writeln!(
                out,
                "{}",
                row.iter().map(|cell| format!("{cell:>width$}")).collect::<Vec<_>>().join(" ")
            )?;
        }
        write!(out, "{notes}")?;
    }
    Ok(())
}
