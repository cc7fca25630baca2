//! The two classes, and which of them high scores point to.

use std::ops::{Add, Index, IndexMut, Sub};

/// One side of the response.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Class {
    Control,
    Case,
}

impl Class {
    pub const BOTH: [Self; 2] = [Self::Control, Self::Case];

    /// Classes from their numbers. `None` if any is neither 0 nor 1.
    pub fn from_bytes(bytes: &[u8]) -> Option<&[Self]> {
        let sound = bytes.iter().fold(0, |bits, byte| bits | byte) <= 1;
        // SAFETY: a class is one byte, and each of these is a class's number.
        sound.then(|| unsafe { std::slice::from_raw_parts(bytes.as_ptr().cast(), bytes.len()) })
    }

    /// An amount for this class and zero for the other, without a branch.
    #[inline]
    pub fn only(self, amount: f64) -> PerClass<f64> {
        let of_cases = amount * f64::from(self as u8);
        PerClass::new(amount - of_cases, of_cases)
    }
}

/// The class that high scores point to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    CasesHigher = 1,
    CasesLower = -1,
}

impl Direction {
    /// Turns a score into one where higher means case, or back. Never gives -0.
    #[inline]
    pub fn orient(self, score: f64) -> f64 {
        score * f64::from(self as i8) + 0.0
    }
}

/// One value for the controls and one for the cases.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PerClass<T> {
    pub controls: T,
    pub cases: T,
}

impl<T> PerClass<T> {
    #[inline]
    pub fn new(controls: T, cases: T) -> Self {
        Self { controls, cases }
    }

    #[inline]
    pub fn from_fn(mut value: impl FnMut(Class) -> T) -> Self {
        Self::new(value(Class::Control), value(Class::Case))
    }

    #[inline]
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> PerClass<U> {
        PerClass::new(change(self.controls), change(self.cases))
    }

    pub fn try_map<U, E>(
        self,
        mut change: impl FnMut(T) -> Result<U, E>,
    ) -> Result<PerClass<U>, E> {
        Ok(PerClass::new(change(self.controls)?, change(self.cases)?))
    }

    #[inline]
    pub fn zip<U>(self, other: PerClass<U>) -> PerClass<(T, U)> {
        PerClass::new((self.controls, other.controls), (self.cases, other.cases))
    }

    #[inline]
    pub fn as_ref(&self) -> PerClass<&T> {
        PerClass::new(&self.controls, &self.cases)
    }

    #[inline]
    pub fn as_mut(&mut self) -> PerClass<&mut T> {
        PerClass::new(&mut self.controls, &mut self.cases)
    }

    /// Both values, each beside its class.
    pub fn each(self) -> [(Class, T); 2] {
        [(Class::Control, self.controls), (Class::Case, self.cases)]
    }
}

impl<T> Index<Class> for PerClass<T> {
    type Output = T;

    #[inline]
    fn index(&self, class: Class) -> &T {
        match class {
            Class::Control => &self.controls,
            Class::Case => &self.cases,
        }
    }
}

impl<T> IndexMut<Class> for PerClass<T> {
    #[inline]
    fn index_mut(&mut self, class: Class) -> &mut T {
        match class {
            Class::Control => &mut self.controls,
            Class::Case => &mut self.cases,
        }
    }
}

impl<T: Add<Output = T>> Add for PerClass<T> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.controls + other.controls, self.cases + other.cases)
    }
}

impl<T: Sub<Output = T>> Sub for PerClass<T> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.controls - other.controls, self.cases - other.cases)
    }
}
