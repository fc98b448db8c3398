//! Reads JSON into structs, so that each fault names its field in plain words.
//!
//! Unlike `serde_json`'s own reader it refuses unknown fields, offers near misses, takes `19.0` as a
//! whole number, and matches choices in any letter case.

use std::fmt::Display;

use serde::{
    de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor},
    forward_to_deserialize_any,
};
use serde_json::Value;

use crate::{
    names,
    refusal::{Refusal, Result, refuse},
};

pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T> {
    T::deserialize(&Reader { value, field_of: None })
}

impl de::Error for Refusal {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(message.to_string())
    }

    #[inline(never)]
    fn missing_field(field: &'static str) -> Self {
        Self::new(format!("The field \"{field}\" is missing."))
    }
}

/// Serde compiles its side of the reading anew for each struct, so this side is kept out of line.
struct Reader<'a> {
    value: &'a Value,
    /// The object that holds it, and its name there.
    field_of: Option<(&'a Reader<'a>, &'a str)>,
}

impl<'a> Reader<'a> {
    /// As in `defence.resists.fire`.
    fn path(&self) -> String {
        let Some((object, name)) = self.field_of else { return String::new() };
        let dot = if object.field_of.is_some() { "." } else { "" };
        [&object.path(), dot, &name[..name.floor_char_boundary(60)]].concat()
    }

    fn must_be(&self, wanted: &str) -> Refusal {
        let got = match self.value {
            Value::String(text) => names::quote(text),
            Value::Array(items) => format!("a list of {}", items.len()),
            Value::Object(_) => "an object".to_owned(),
            other => other.to_string(),
        };
        Refusal::new(format!("{} must be {wanted}, not {got}.", self.path()))
    }

    /// With `known`, any other field is refused.
    #[inline(never)]
    fn fields(&'a self, known: Option<&[&str]>) -> Result<Fields<'a>> {
        let fields = self.value.as_object().ok_or_else(|| self.must_be("an object"))?;
        if let Some(known) = known
            && let Some(name) = fields.keys().find(|name| !known.contains(&name.as_str()))
        {
            return Err(names::unknown(format!("{} field", self.path()).trim_start(), name, known));
        }
        Ok(Fields { object: self, rest: fields.iter(), current: Self { value: self.value, field_of: None } })
    }

    #[inline(never)]
    fn items(&self) -> Result<Items<'a>> {
        let items = self.value.as_array().ok_or_else(|| self.must_be("a list"))?;
        Ok(Items { rest: items.iter(), field_of: self.field_of })
    }

    #[inline(never)]
    fn switch(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    #[inline(never)]
    fn number(&self) -> Result<f64> {
        self.value.as_f64().ok_or_else(|| self.must_be("a number"))
    }

    #[inline(never)]
    fn text(&self) -> Result<&'a str> {
        self.value.as_str().ok_or_else(|| self.must_be("text"))
    }

    #[inline(never)]
    fn whole(&self) -> Result<i32> {
        let number = self.value.as_f64().filter(|number| number.fract() == 0.0);
        let number = number.ok_or_else(|| self.must_be("a whole number"))?;
        if number.abs() > f64::from(i32::MAX) {
            refuse!("{} is far past its limit: {}.", self.path(), self.value);
        }
        Ok(number as i32)
    }

    #[inline(never)]
    fn choice(&self, choices: &'static [&'static str]) -> Result<&'static str> {
        let text = self.text()?;
        if let Some(choice) = choices.iter().find(|&&choice| choice == text) {
            return Ok(choice);
        }
        let spaced = |name: &str| names::fold(&name.replace('_', " "));
        let wanted = spaced(text);
        let choice = choices.iter().find(|choice| spaced(choice) == wanted);
        choice.copied().ok_or_else(|| names::unknown(&self.path(), text, choices))
    }
}

struct Fields<'a> {
    object: &'a Reader<'a>,
    rest: serde_json::map::Iter<'a>,
    current: Reader<'a>,
}

impl<'a> Fields<'a> {
    #[inline(never)]
    fn next_name(&mut self) -> Option<&'a str> {
        let (name, value) = self.rest.next()?;
        self.current = Reader { value, field_of: Some((self.object, name)) };
        Some(name)
    }
}

impl<'de> de::MapAccess<'de> for Fields<'_> {
    type Error = Refusal;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        self.next_name().map(|name| seed.deserialize(name.into_deserializer())).transpose()
    }

    #[inline(never)]
    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value> {
        seed.deserialize(&self.current)
    }
}

/// The items of a list go by the list's own path.
struct Items<'a> {
    rest: std::slice::Iter<'a, Value>,
    field_of: Option<(&'a Reader<'a>, &'a str)>,
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Refusal;

    #[inline(never)]
    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        self.rest.next().map(|value| seed.deserialize(&Reader { value, field_of: self.field_of })).transpose()
    }
}

impl<'de> de::Deserializer<'de> for &Reader<'_> {
    type Error = Refusal;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.switch()?)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_i32(self.whole()?)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_i32(visitor)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f64(self.number()?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.value.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        if self.value.as_array().is_none_or(|items| items.len() != length) {
            return Err(self.must_be(&format!("a list of {length}")));
        }
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_map(self.fields(None)?)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, known: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_map(self.fields(Some(known))?)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        choices: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_enum(self.choice(choices)?.into_deserializer())
    }

    // No query holds any of these.
    forward_to_deserialize_any! {
        i8 i16 u8 u16 u32 u64 f32 char str bytes byte_buf unit unit_struct newtype_struct tuple_struct
        identifier ignored_any
    }
}
