//! Every unrandart, ego, brand and gizmo, in each form that the game prints, from a dump and typed.

use serde_json::{Value, json};

use crate::{ask, assert_refused};

/// Each armour ego's name and abbreviation, as the game has them.
const EGOS: &str = "fire resistance=rF+,cold resistance=rC+,poison resistance=rPois,see invisible=SInv,\
    invisibility=+Inv,strength=Str+3,dexterity=Dex+3,intelligence=Int+3,ponderousness=Ponderous,flying=Fly,\
    willpower=Will+,protection=AC+3,stealth=Stlth+,resistance=rC+ rF+,positive energy=rN+,the Archmagi=Archmagi,\
    corrosion resistance=rCorr,reflection=Reflect,spirit shield=Spirit,hurling=Hurl,repulsion=Repulsion,harm=Harm,\
    shadows=Shadows,rampaging=Rampage,infusion=Infuse,light=Light,wrath=*Rage,mayhem=Mayhem,guile=Guile,energy=Energy,\
    sniping=Snipe,ice=Ice,fire=Fire,air=Air,earth=Earth,archery=Archery,command=Command,death=Death,\
    resonance=Resonance,parrying=Parrying,glass=Glass,pyromania=Pyromania,stardust=Stardust,mesmerism=Mesmerism,\
    attunement=Attunement";

const BRANDS: &str = "flaming=flame,freezing=freeze,holy wrath=holy,electrocution=elec,venom=venom,protection=protect,\
    draining=drain,speed=speed,heavy=heavy,vampirism=vamp,pain=pain,antimagic=antimagic,distortion=distort,chaos=chaos,\
    penetration=penet,reaping=reap,spectralising=spect,rebuke=rebuke,valour=valour,entangling=entangle,\
    sundering=sunder,concussion=concuss,devious=devious,foul flame=foul flame,acid=acid";

fn pairs(table: &str) -> impl Iterator<Item = (&str, &str)> {
    table.split(',').map(|pair| pair.split_once('=').unwrap())
}

fn wearing(item: &str) -> Value {
    let species = match () {
        () if item.contains("gizmo") || item.contains("flywheel") => "Coglin",
        () if item.contains("barding") || item.contains("lightning scales") => "Naga",
        () => "Human",
    };
    json!({"species": species, "xl": 10, "str": 15, "int": 15, "dex": 15, "equipment": [item]})
}

fn sheet(item: &str) -> Value {
    ask(&json!({"ask": "character", "character": wearing(item), "spells": ["Call Imp"]}))
}

fn figures(sheet: &Value) -> Value {
    ["hundredths", "hp", "str", "int", "dex", "resists", "spell_failure"]
        .map(|field| sheet[field].clone())
        .into()
}

/// All that an item does, and all that it is said not to.
fn effects(item: &str) -> Value {
    let sheet = sheet(item);
    let mut not_counted = sheet["equipment"][0]["not_counted"].as_array().unwrap().clone();
    not_counted.sort_by_key(Value::to_string);
    let attack = (sheet["equipment"][0]["slot"] == "weapon")
        .then(|| ask(&json!({"ask": "outgoing", "character": wearing(item), "monster": {"name": "yak"}})));
    json!([figures(&sheet), not_counted, attack.map(|attack| attack["per_turn"].clone())])
}

/// The one item that a dump gives, with this below its lines of numbers.
fn imported(rest: &str) -> String {
    let top =
        "A the B (Human Fighter) Turns: 1\n\nHealth: 9/9 AC: 1 Str: 9 XL: 1\nEV: 1 Int: 9\nSH: 0 Dex: 9\n";
    let dump = ask(&json!({"ask": "dump", "text": format!("{top}\n{rest}\n")}));
    dump["character"]["equipment"][0].as_str().unwrap_or_else(|| panic!("{rest} gave {dump}")).to_owned()
}

/// `long` is as an inventory has it and `short` as the top of a dump does. Each is both imported and typed.
#[track_caller]
fn assert_reads_as(plain: &str, long: &str, short: &str) {
    let want = effects(plain);
    let from_inventory = imported(&format!("Inventory:\n\nArmour\n a - {long}"));
    for text in [long, short, &from_inventory, &imported(&format!("rFire . . . a - {short}"))] {
        assert_eq!(effects(text), want, "{text}, of {long}");
    }
}

#[test]
fn every_ego() {
    for (name, short) in pairs(EGOS) {
        let plain = format!("+1 cloak of {name}");
        assert_reads_as(&plain, &format!("a {plain} (worn) {{keep}}"), &format!("+1 cloak {{{short}}}"));
        let braces = format!("{{{short}, rElec EV+2}}");
        assert_reads_as(
            &format!("{plain} {{rElec EV+2}}"),
            &format!("the +1 cloak of Protection (worn) {braces}"),
            &format!("+1 cloak of Protection {braces}"),
        );
    }
}

#[test]
fn every_brand() {
    for (name, short) in pairs(BRANDS).filter(|(name, _)| *name != "acid") {
        let plain = format!("+4 broad axe of {name}");
        let spelling = sheet(&format!("+4 broad axe ({short})"))["equipment"][0]["text"].to_string();
        assert!(spelling.contains(&name[..4]) && !spelling.contains('{'), "{spelling}");
        assert_reads_as(&plain, &format!("a {plain} (weapon)"), &format!("+4 broad axe ({short})"));
        assert_reads_as(
            &format!("+4 executioner's axe of {name} {{Str+2}}"),
            &format!("the +4 executioner's axe \"Ow\" (weapon) {{god gift, {short}, Str+2, mine}}"),
            &format!("+4 exec axe {{{short}, Str+2}}"),
        );
    }
}

#[test]
fn every_gizmo() {
    for effect in [
        "SpellMotor,",
        "Gadgeteer,",
        "RevGuard,",
        "AutoDazzle,",
        "Regen+ RegenMP+",
        "Clar RMsl",
        "Rampage Acrobat",
    ] {
        let braces = format!("{{{effect} rF+ rC+}}");
        let long = format!("a brass flywheel (installed) {braces}");
        assert_eq!(sheet(&long)["resists"]["cold"], 1);
        assert_reads_as(&format!("gizmo {braces}"), &long, &format!("brass flywheel {braces}"));
    }
}

#[test]
fn every_unrandart() {
    for row in include_str!("../../data/dcss-0.34/unrands.jsonl").lines() {
        let row: Value = serde_json::from_str(row).unwrap();
        let [name, base, ego, tokens] = ["name", "base", "ego", "tokens"]
            .map(|column| row[column].as_str().unwrap_or_default().to_owned());
        let (plus, special) = (row["plus"].as_i64().unwrap(), row["special"] == true);
        let powers: Vec<String> = serde_json::from_value(row["powers"].clone()).unwrap_or_default();
        let is_weapon = sheet(&name)["equipment"][0]["slot"] == "weapon";
        let egos = if is_weapon { BRANDS } else { EGOS };
        let ego =
            pairs(egos).find(|(long, _)| long.eq_ignore_ascii_case(&ego)).map_or("", |(_, short)| short);
        let parts =
            [ego, &powers.join(", "), &tokens].map(str::to_owned).into_iter().filter(|part| !part.is_empty());
        let braces = format!("{{{}}}", parts.collect::<Vec<_>>().join(", "));
        let long = format!("the {plus:+} {name} (worn) {braces}");
        assert_reads_as(&name, &long, &format!("{plus:+} {name} {braces}"));
        let retyped = name.to_uppercase().replace(" \"", " “").replace('"', "”").replace('\'', "’");
        assert_eq!(
            sheet(&retyped)["equipment"][0]["not_counted"],
            sheet(&name)["equipment"][0]["not_counted"]
        );
        // Those with rules of their own are tested with those rules.
        if !special && powers.is_empty() && !name.contains("barding") {
            assert_eq!(
                figures(&sheet(&long)),
                figures(&sheet(&format!("{plus:+} {base} {braces}"))),
                "{name}"
            );
        }
    }
}

#[test]
fn other_names_that_the_game_prints() {
    for (printed, meant) in [
        ("+4 broad axe (flame)", "+4 broad axe of flaming"),
        ("+4 broad axe (heavy)", "+4 heavy broad axe"),
        ("ring of Yluap {rC+ rN+}", "ring {rC+ rN+}"),
        ("ring of yluap {rC+, rN+, Str +3}", "ring {rC+ rN+ Str+3}"),
        ("the +2 war axe of flaming", "+2 war axe of flaming"),
        ("the fire staff \"Ow\" {rF+ Fire}", "staff of fire {rF+ Fire}"),
        ("the death talisman of Ombry {Str+4}", "talisman of death {Str+4}"),
        ("a +2 scythe (weapon)", "+2 halberd"),
        ("the +11 Screaming Sword {sonic wave}", "+11 Singing Sword {sonic wave}"),
        ("the amulet of invisibility {+Inv}", "amulet {+Inv}"),
        ("the +∞ Axe of Woe", "Axe of Woe"),
        ("+8 katana {manifold assault}", "+8 autumn katana {manifold assault}"),
        ("+8 longbow {elec, penet}", "+8 storm bow {elec penet}"),
        ("+7 great mace “Firestarter”", "+7 great mace \"Firestarter\""),
        ("e - +4 club (curse) {Self, Comp}", "+4 club {Self Comp}"),
        ("the chaotic +8 arc blade {chaos, discharge, rElec}", "chaotic +8 arc blade {discharge rElec}"),
    ] {
        assert_eq!(sheet(printed)["equipment"][0]["text"], meant);
    }
}

#[test]
fn what_is_left_out_is_said_once_and_whole() {
    let item = |text: &str| sheet(text)["equipment"][0].clone();
    assert_eq!(item("+11 Singing Sword {sonic wave}")["not_counted"], json!(["sonic wave"]));
    assert_eq!(item("+2 shadow dragon scales {Stlth+}")["not_counted"], json!(["Stlth+"]));
    assert_eq!(item("+4 broad axe (flam)")["not_counted"], json!(["flam"]));
    assert_eq!(item("a +2 cloak (worn) {Will+}")["left_out"], json!(["Will+"]));
    assert_eq!(item("+2 robe of fire res {Str+2}")["left_out"], json!(["of fire res"]));
    // The glaive's brand is electrocution, whatever its power is called.
    assert_eq!(
        effects("+5 glaive of the Guard {elec, spectral}")[2],
        effects("+5 glaive of electrocution")[2]
    );
}

#[test]
fn a_slip_is_not_taken_for_an_artefact() {
    for (item, mention) in [
        ("+2 robe of fire resistence {Str+2}", "did you mean \"fire resistance\""),
        ("+7 great mace \"Firestartr\"", "Firestarter"),
        ("ring of Yluap", "add its properties in braces"),
    ] {
        assert_refused(&json!({"ask": "character", "character": wearing(item)}), mention);
    }
}

#[test]
fn a_stray_brace_changes_nothing() {
    assert_eq!(effects("ring {AC+2}} Odd}"), effects("ring {AC+2 Odd}"));
    assert_eq!(effects("ring {AC+2} (Odd(Word"), effects("ring {AC+2 Odd Word}"));
}

#[test]
fn an_amount_joins_the_word_before_it_wherever_that_stands() {
    for (apart, together) in [
        ("ring (Str) {+3}", "ring {Str+3}"),
        ("ring {Int, +2}", "ring {Int+2}"),
        ("ring {MR +2}", "ring {Will+2}"),
    ] {
        assert_eq!(effects(apart), effects(together), "{apart}");
    }
}

#[test]
fn commas_and_stray_amounts_cost_a_weapon_no_brand() {
    for (typed, clean) in [
        ("(foul flame, Str+3)", "{foul flame Str+3}"),
        ("(holy wrath, Str+3)", "{holy wrath Str+3}"),
        ("(holy } wrath)", "{holy wrath}"),
        ("{flame, +3}", "{+3 flame}"),
        ("{rElec -1}", "{rElec-1}"),
    ] {
        assert_eq!(
            effects(&format!("+4 broad axe {typed}")),
            effects(&format!("+4 broad axe {clean}")),
            "{typed}"
        );
    }
}

#[test]
fn a_random_artefact_does_not_read_back_as_an_unrandart() {
    let typed = "+7 great mace \"Other\" {deathbane rN+}";
    let spelling = sheet(typed)["equipment"][0]["text"].clone();
    assert_eq!(effects(spelling.as_str().unwrap()), effects(typed));
}

#[test]
fn what_is_left_out_is_not_kept_in_the_spelling() {
    let item = &sheet("+1 delatra's gloves {mine, Int+2}")["equipment"][0];
    assert_eq!((&item["text"], &item["left_out"]), (&json!("+1 Delatra's gloves {Int+2}"), &json!(["mine"])));
}

#[test]
fn an_unknown_ego_reads_back_as_one() {
    let typed = "a - a +1 cloak of odd, old} ways (worn)";
    let spelling = sheet(typed)["equipment"][0]["text"].clone();
    assert_eq!(effects(spelling.as_str().unwrap()), effects(typed));
}
