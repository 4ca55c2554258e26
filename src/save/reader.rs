//! A small `serde` deserialiser over a parsed JSON tree, whose errors give the path to the fault.

use std::fmt;

use serde::de::{self, DeserializeOwned, DeserializeSeed, Expected, Unexpected, Visitor};
use serde_json::Value;

/// The path to a value that is missing or invalid, such as `sitting.table.prompt`. It is empty if
/// the fault is in the value as a whole.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ShapeError(pub String);

type Read<T> = Result<T, ShapeError>;

impl ShapeError {
    /// Puts `key` in front of the path.
    pub fn within(self, key: &str) -> Self {
        Self(if self.0.is_empty() { key.to_owned() } else { format!("{key}.{}", self.0) })
    }
}

impl fmt::Display for ShapeError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for ShapeError {}

impl de::Error for ShapeError {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self::default()
    }

    fn invalid_value(_: Unexpected, _: &dyn Expected) -> Self {
        Self::default()
    }

    fn missing_field(field: &'static str) -> Self {
        Self(field.to_owned())
    }
}

/// Deserialises from one node of a JSON tree. `serde_json` could do that too, but compiles its
/// parser and its messages into every type, and also reads each struct from an array. This type
/// supports only what the app's types need, which keeps the download smaller.
pub struct Reader<'a>(pub &'a Value);

/// Reads plain JSON that has no version number, such as a message or a Web Worker's answer. For a
/// stored entry use [`decode`](super::decode), which also migrates and validates it.
pub fn read<T: DeserializeOwned>(json: &str) -> Read<T> {
    T::deserialize(Reader(&or_shape_error(super::json::parse(json).ok())?))
}

fn or_shape_error<T>(value: Option<T>) -> Read<T> {
    value.ok_or_else(ShapeError::default)
}

/// Defines each listed method as a call to the method `$like`.
macro_rules! read_as {
    ($like:ident: $($method:ident($($unused:ty),*)),*) => {$(
        fn $method<V: Visitor<'a>>(self, $(_: $unused,)* visitor: V) -> Read<V::Value> {
            self.$like(visitor)
        }
    )*};
}

impl<'a> de::Deserializer<'a> for Reader<'a> {
    type Error = ShapeError;

    fn deserialize_any<V: Visitor<'a>>(self, _: V) -> Read<V::Value> {
        or_shape_error(None)
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_bool(or_shape_error(self.0.as_bool())?)
    }

    fn deserialize_u64<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_u64(or_shape_error(self.0.as_u64())?)
    }

    fn deserialize_i32<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_i64(or_shape_error(self.0.as_i64())?)
    }

    fn deserialize_str<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_str(or_shape_error(self.0.as_str())?)
    }

    fn deserialize_unit<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        or_shape_error(self.0.as_null()).and_then(|()| visitor.visit_unit())
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(Items(or_shape_error(self.0.as_array())?.iter()))
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, length: usize, visitor: V) -> Read<V::Value> {
        or_shape_error(self.0.as_array().filter(|items| items.len() == length))?;
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Read<V::Value> {
        visitor
            .visit_map(Fields { rest: or_shape_error(self.0.as_object())?.iter(), current: None })
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        let (name, content) = variant(self.0)?;
        visitor.visit_enum(Variant(name, content))
    }

    read_as!(deserialize_u64: deserialize_u8(), deserialize_u16(), deserialize_u32());
    read_as!(deserialize_str: deserialize_string(), deserialize_identifier());
    read_as!(deserialize_map: deserialize_struct(&str, &[&str]));

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>> i8 i16 i64 f32 f64 char bytes byte_buf unit_struct tuple_struct
    }
}

/// The remaining items of a JSON array.
struct Items<'a>(std::slice::Iter<'a, Value>);

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = ShapeError;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.0.next().map(|item| seed.deserialize(Reader(item))).transpose()
    }
}

/// The remaining members of a JSON object, and the one whose value is read next.
struct Fields<'a> {
    rest: serde_json::map::Iter<'a>,
    current: Option<(&'a String, &'a Value)>,
}

impl<'a> de::MapAccess<'a> for Fields<'a> {
    type Error = ShapeError;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.current = self.rest.next();
        self.current
            .map(|(key, _)| seed.deserialize(de::value::StrDeserializer::new(key)))
            .transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Read<S::Value> {
        let (key, value) = or_shape_error(self.current)?;
        seed.deserialize(Reader(value)).map_err(|error| error.within(key))
    }
}

/// Splits an enum's JSON into the variant's name and its content. The JSON is either the name
/// alone, or an object that maps the name to the content.
fn variant(value: &Value) -> Read<(&str, &Value)> {
    match value {
        Value::String(name) => Ok((name, &Value::Null)),
        Value::Object(fields) if fields.len() == 1 => {
            or_shape_error(fields.iter().next()).map(|(name, content)| (name.as_str(), content))
        }
        _ => or_shape_error(None),
    }
}

/// An enum variant's name and its content.
struct Variant<'a>(&'a str, &'a Value);

impl<'a> de::EnumAccess<'a> for Variant<'a> {
    type Error = ShapeError;
    type Variant = Reader<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<(S::Value, Reader<'a>)> {
        Ok((seed.deserialize(de::value::StrDeserializer::new(self.0))?, Reader(self.1)))
    }
}

impl<'a> de::VariantAccess<'a> for Reader<'a> {
    type Error = ShapeError;

    fn unit_variant(self) -> Read<()> {
        or_shape_error(self.0.as_null())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, length: usize, visitor: V) -> Read<V::Value> {
        de::Deserializer::deserialize_tuple(self, length, visitor)
    }

    fn struct_variant<V: Visitor<'a>>(self, _: &[&str], visitor: V) -> Read<V::Value> {
        de::Deserializer::deserialize_map(self, visitor)
    }
}
