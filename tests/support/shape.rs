//! Describes the serialized schema of a type, so that a test can notice when a stored format
//! changes.
//!
//! The type is deserialized again and again from a fake deserializer, which records the fields and
//! variants that the type asks for.

use std::any::type_name;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use serde::de::value::{Error, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Error as _, Visitor};

/// Sample strings for types that are parsed from text. A tuple's later elements can be reached only
/// once its earlier ones have been read, so every such type has to accept one of these.
const SAMPLE_TEXTS: [&str; 9] =
    ["S1", "plain", "vortex", "joker", SEED, "2027-01-31", "2027-01-31 P - -", "1-3", PLAN];
const PLAN: &str = "1=1 1=1 1=1 1=1 1=1 1=1 from=1 end=0 starter=1 lead=low show=0 graded=false";
const SEED: &str = "0000000000000000000000000000000000000000000000000000000000000000";

/// What a type asks the deserializer for at one position in its schema.
#[derive(Clone, Copy)]
enum Node {
    /// A primitive value, with its name in the description.
    Leaf(&'static str),
    /// An option or a list, with the prefix that describes it.
    Wrapper(&'static str),
    /// A tuple of this length.
    Tuple(usize),
    /// A struct's Rust type name (`None` for a struct variant) and its field names.
    Fields(Option<&'static str>, &'static [&'static str]),
    /// An enum's Rust type name and its variant names.
    Variants(&'static str, &'static [&'static str]),
}

/// The state that is shared by all attempts to deserialize a type.
#[derive(Default)]
struct ProbeState {
    /// What the type asked for at the end of the path.
    found: Cell<Option<Node>>,
    /// For each type name, the index of the sample string to give it.
    texts: RefCell<BTreeMap<&'static str, usize>>,
    /// The type that was last given a sample string. If an attempt fails, this type gets the next
    /// one.
    last_reader: Cell<&'static str>,
}

/// A fake deserializer that leads a type down `path`, and records what the type asks for there.
#[derive(Clone, Copy)]
struct Probe<'a> {
    state: &'a ProbeState,
    /// The index of the field, variant or element to take at each level. With `None`, the
    /// deserializer just makes up a value.
    path: Option<&'a [usize]>,
    /// The name of the type that is being deserialized.
    reader: &'static str,
}

impl<'a> Probe<'a> {
    /// Handles a request for `node`. Returns the index of the child to descend into, and the
    /// deserializer for it. At the end of the path, records `node` and stops with an error.
    fn enter(self, node: Node) -> Result<(usize, Self), Error> {
        match self.path {
            None => Ok((0, self)),
            Some([next, rest @ ..]) => Ok((*next, Self { path: Some(rest), ..self })),
            Some([]) => {
                self.state.found.set(Some(node));
                Err(Error::custom("found"))
            }
        }
    }

    fn feed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(Self { reader: type_name::<S::Value>(), ..self })
    }

    fn fields<V: Visitor<'a>>(
        self,
        owner: Option<&'static str>,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let (field, probe) = self.enter(Node::Fields(owner, names))?;
        visitor.visit_map(Members { probe, names: &names[field..] })
    }
}

macro_rules! leaves {
    ($($method:ident $name:literal => $visit:ident($($value:expr)?),)*) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
            self.enter(Node::Leaf($name)).and_then(|_| visitor.$visit($($value)?))
        }
    )*};
}

impl<'a> de::Deserializer<'a> for Probe<'a> {
    type Error = Error;

    leaves! {
        deserialize_bool "bool" => visit_bool(false),
        deserialize_u8 "u8" => visit_u8(1),
        deserialize_u16 "u16" => visit_u8(1),
        deserialize_u32 "u32" => visit_u8(1),
        deserialize_u64 "u64" => visit_u8(1),
        deserialize_i32 "i32" => visit_u8(1),
        deserialize_unit "null" => visit_unit(),
    }

    fn deserialize_any<V: Visitor<'a>>(self, _: V) -> Result<V::Value, Error> {
        panic!("{} has a shape that cannot be seen", self.reader)
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        self.enter(Node::Leaf("text"))?;
        self.state.last_reader.set(self.reader);
        let nth = *self.state.texts.borrow_mut().entry(self.reader).or_default();
        visitor.visit_str(
            SAMPLE_TEXTS.get(nth).unwrap_or_else(|| panic!("no text suits {}", self.reader)),
        )
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        let (_, probe) = self.enter(Node::Wrapper("maybe "))?;
        if probe.path.is_some() { visitor.visit_some(probe) } else { visitor.visit_none() }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        let (_, probe) = self.enter(Node::Wrapper("list of "))?;
        visitor.visit_seq(Items { probe, wanted: 0, left: usize::from(probe.path.is_some()) })
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, left: usize, visitor: V) -> Result<V::Value, Error> {
        let (wanted, probe) = self.enter(Node::Tuple(left))?;
        visitor.visit_seq(Items { probe, wanted, left })
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.fields(Some(type_name::<V::Value>()), names, visitor)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let (variant, probe) = self.enter(Node::Variants(type_name::<V::Value>(), names))?;
        visitor.visit_enum(Members { probe, names: &names[variant..] })
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>> i8 i16 i64 f32 f64 char str bytes byte_buf unit_struct tuple_struct map identifier ignored_any
    }
}

/// Supplies the elements of a list or a tuple.
struct Items<'a> {
    probe: Probe<'a>,
    /// How many elements come before the one that is on the path.
    wanted: usize,
    /// How many elements remain.
    left: usize,
}

impl<'a> de::SeqAccess<'a> for Items<'a> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        let probe = Probe { path: self.probe.path.filter(|_| self.wanted == 0), ..self.probe };
        (self.left, self.wanted) = (left, self.wanted.saturating_sub(1));
        probe.feed(seed).map(Some)
    }
}

/// Supplies the fields of a struct, or the variant of an enum.
struct Members<'a> {
    probe: Probe<'a>,
    /// The names that remain. A deserializer that follows a path gets no further than the first.
    names: &'static [&'static str],
}

impl<'a> de::MapAccess<'a> for Members<'a> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        self.names
            .split_off_first()
            .map(|name| seed.deserialize(StrDeserializer::new(name)))
            .transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Error> {
        self.probe.feed(seed)
    }
}

impl<'a> de::EnumAccess<'a> for Members<'a> {
    type Error = Error;
    type Variant = Probe<'a>;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Probe<'a>), Error> {
        Ok((seed.deserialize(StrDeserializer::new(self.names[0]))?, self.probe))
    }
}

impl<'a> de::VariantAccess<'a> for Probe<'a> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        self.enter(Node::Leaf("")).map(drop)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Error> {
        self.feed(seed)
    }

    fn tuple_variant<V: Visitor<'a>>(self, length: usize, visitor: V) -> Result<V::Value, Error> {
        de::Deserializer::deserialize_tuple(self, length, visitor)
    }

    fn struct_variant<V: Visitor<'a>>(
        self,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.fields(None, names, visitor)
    }
}

/// A description of the schemas of some types, with one line for each struct and enum. Each is
/// labelled by the path where it was first met, so renaming a Rust type does not change the text.
#[derive(Default)]
pub struct Shapes {
    state: ProbeState,
    /// The label of each Rust type that has been described.
    labels: BTreeMap<&'static str, String>,
    pub text: String,
}

impl Shapes {
    /// Describes `T`, and every type inside it, under `label`.
    pub fn add<T: DeserializeOwned>(&mut self, label: &str) -> &mut Self {
        self.describe(|probe| drop(T::deserialize(probe)), &[], label);
        self
    }

    /// Finds what the type that `read` deserializes asks for at `path`.
    fn find(&self, read: fn(Probe), path: &[usize]) -> Node {
        loop {
            read(Probe { state: &self.state, path: Some(path), reader: "" });
            match self.state.found.take() {
                Some(node) => return node,
                None => {
                    *self.state.texts.borrow_mut().get_mut(self.state.last_reader.get()).unwrap() +=
                        1
                }
            }
        }
    }

    fn describe(&mut self, read: fn(Probe), path: &[usize], label: &str) -> String {
        let part = |shapes: &mut Self, nth, label: &str| {
            shapes.describe(read, &[path, &[nth]].concat(), label)
        };
        let (owner, names, between) = match self.find(read, path) {
            Node::Leaf(name) => return name.to_owned(),
            Node::Wrapper(name) => return name.to_owned() + &part(self, 0, label),
            Node::Tuple(length) => {
                let parts: Vec<_> =
                    (0..length).map(|nth| part(self, nth, &format!("{label}.{nth}"))).collect();
                return format!("[{}]", parts.join(", "));
            }
            Node::Fields(owner, names) => (owner, names, ", "),
            Node::Variants(owner, names) => (Some(owner), names, " | "),
        };
        if let Some(known) = owner.and_then(|owner| self.labels.get(owner)) {
            return known.clone();
        }
        let member = |(nth, name)| {
            format!("{name} {}", part(self, nth, &format!("{label}.{name}"))).trim().to_owned()
        };
        let members = names.iter().enumerate().map(member).collect::<Vec<_>>().join(between);
        let Some(owner) = owner else { return format!("{{{members}}}") };
        self.text += &format!("<{label}>: {members}\n");
        self.labels.entry(owner).or_insert(format!("<{label}>")).clone()
    }
}
