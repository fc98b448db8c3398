//! Reads JSON into structs, so that each fault names its field in plain words.
//!
//! Unlike `serde_json`'s own reader it refuses unknown fields, offers near misses, takes `19.0` as a
//! whole number, and matches choices in any letter case.

use std::fmt::Display;

use serde::{
    de::{
        self, DeserializeOwned, IntoDeserializer, Visitor,
        value::{MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use serde_json::Value;

use crate::{
    names,
    refusal::{Refusal, Result, refuse},
};

pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T> {
    T::deserialize(Reader { value, path: String::new() })
}

impl de::Error for Refusal {
    fn custom<T: Display>(message: T) -> Self {
        Self::new(message.to_string())
    }

    fn missing_field(field: &'static str) -> Self {
        Self::new(format!("The field \"{field}\" is missing."))
    }
}

struct Reader<'a> {
    value: &'a Value,
    /// As in `defence.resists.fire`.
    path: String,
}

impl<'a> Reader<'a> {
    fn must_be(&self, wanted: &str) -> Refusal {
        let got = match self.value {
            Value::String(text) => names::quote(text),
            Value::Array(items) => format!("a list of {}", items.len()),
            Value::Object(_) => "an object".to_owned(),
            other => other.to_string(),
        };
        Refusal::new(format!("{} must be {wanted}, not {got}.", self.path))
    }

    fn fields(&self) -> Result<Vec<(&'a str, Self)>> {
        let fields = self.value.as_object().ok_or_else(|| self.must_be("an object"))?;
        let dot = if self.path.is_empty() { "" } else { "." };
        let path = |name: &str| [&self.path, dot, &name[..name.floor_char_boundary(60)]].concat();
        Ok(fields.iter().map(|(name, value)| (name.as_str(), Self { value, path: path(name) })).collect())
    }

    fn whole(&self) -> Result<i32> {
        let number = self.value.as_f64().filter(|number| number.fract() == 0.0);
        let number = number.ok_or_else(|| self.must_be("a whole number"))?;
        if number.abs() > f64::from(i32::MAX) {
            refuse!("{} is far past its limit: {}.", self.path, self.value);
        }
        Ok(number as i32)
    }

    fn choice(&self, choices: &'static [&'static str]) -> Result<&'static str> {
        let text = self.value.as_str().ok_or_else(|| self.must_be("text"))?;
        if let Some(choice) = choices.iter().find(|&&choice| choice == text) {
            return Ok(choice);
        }
        let spaced = |name: &str| names::fold(&name.replace('_', " "));
        let wanted = spaced(text);
        let choice = choices.iter().find(|choice| spaced(choice) == wanted);
        choice.copied().ok_or_else(|| names::unknown(&self.path, text, choices))
    }

    fn known_fields(&self, known: &[&str]) -> Result<Vec<(&'a str, Self)>> {
        let fields = self.fields()?;
        match fields.iter().find(|(name, _)| !known.contains(name)) {
            Some((name, _)) => Err(names::unknown(format!("{} field", self.path).trim_start(), name, known)),
            None => Ok(fields),
        }
    }
}

impl IntoDeserializer<'_, Refusal> for Reader<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Refusal;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.value.as_bool().ok_or_else(|| self.must_be("true or false"))?)
    }

    fn deserialize_i32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_i32(self.whole()?)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_i32(visitor)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f64(self.value.as_f64().ok_or_else(|| self.must_be("a number"))?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_str(self.value.as_str().ok_or_else(|| self.must_be("text"))?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.value.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let items = self.value.as_array().ok_or_else(|| self.must_be("a list"))?;
        visitor.visit_seq(SeqDeserializer::new(
            items.iter().map(|value| Self { value, path: self.path.clone() }),
        ))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value> {
        if self.value.as_array().is_none_or(|items| items.len() != length) {
            return Err(self.must_be(&format!("a list of {length}")));
        }
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_map(MapDeserializer::new(self.fields()?.into_iter()))
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, known: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_map(MapDeserializer::new(self.known_fields(known)?.into_iter()))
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
