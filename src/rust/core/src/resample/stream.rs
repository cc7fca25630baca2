//! R's random stream, so that a seed gives the same replicates here as in R.

use rand_distr::{Binomial, Distribution};

use crate::simd::vectorised;

/// A source of R's random numbers.
pub trait Stream {
    /// `runif(1)`.
    fn uniform(&mut self) -> f64;

    /// `sample.int(n, 1) - 1`.
    fn index(&mut self, n: u32) -> u32;

    /// `sample.int(n, length(out), replace = TRUE) - 1`.
    fn indices(&mut self, n: u32, out: &mut [u32]) {
        out.fill_with(|| self.index(n));
    }

    /// `runif(length(out))`.
    fn uniforms(&mut self, out: &mut [f64]) {
        out.fill_with(|| self.uniform());
    }
}

impl dyn Stream + '_ {
    /// Shuffles as `sample(values)` does.
    pub fn shuffle<T>(&mut self, values: &mut [T]) {
        for left in (1..=values.len()).rev() {
            values.swap(self.index(left as u32) as usize, left - 1);
        }
        values.reverse();
    }

    /// Draws as many observations as `sizes` add up to, and counts those from each row.
    pub fn multinomial(&mut self, sizes: &[f64], times: &mut [f64]) {
        let mut unseen: f64 = sizes.iter().sum();
        let mut draws = unseen as u64;
        for (&size, times) in sizes.iter().zip(times) {
            let binomial = Binomial::new(draws, (size / unseen).min(1.0));
            let drawn = binomial.map_or(0, |binomial| binomial.sample(&mut Bits(self)));
            (draws, unseen, *times) = (draws - drawn, unseen - size, drawn as f64);
        }
    }
}

/// A stream as the `rand` crates want it.
struct Bits<'a, 'b>(&'a mut (dyn Stream + 'b));

impl rand_core::RngCore for Bits<'_, '_> {
    fn next_u32(&mut self) -> u32 {
        (self.0.uniform() * 4_294_967_296.0) as u32
    }

    fn next_u64(&mut self) -> u64 {
        rand_core::impls::next_u64_via_u32(self)
    }

    fn fill_bytes(&mut self, bytes: &mut [u8]) {
        rand_core::impls::fill_bytes_via_next(self, bytes);
    }
}

const WORDS: usize = 624;

/// R's default generator, the Mersenne Twister, with its rejection sampler.
///
/// Libraries' twisters can neither take nor give back R's state, and yield a
/// word at a time, which is several times slower than a block at a time.
pub struct Twister {
    state: [u32; WORDS],
    tempered: [u32; WORDS],
    position: usize,
}

impl Twister {
    /// Takes `.Random.seed` without its first element, which names the generator.
    pub fn new(seed: &[u32]) -> Option<Self> {
        let (&position, state) = seed.split_first()?;
        let state: [u32; WORDS] = state.try_into().ok()?;
        (position as usize <= WORDS && state != [0; WORDS]).then(|| Self {
            state,
            tempered: state.map(temper),
            position: position as usize,
        })
    }

    /// The state, as [`Twister::new`] takes it.
    pub fn seed(&self) -> impl Iterator<Item = u32> + '_ {
        std::iter::once(self.position as u32).chain(self.state.iter().copied())
    }

    /// The unused words. Like R, it makes more only when one is needed.
    #[inline]
    fn unused(&mut self) -> &[u32] {
        if self.position == WORDS {
            self.refill();
        }
        &self.tempered[self.position..]
    }

    fn refill(&mut self) {
        const LAG: usize = 397;
        let twist = |own: u32, next: u32, far: u32| {
            let mixed = (own & 0x8000_0000) | (next & 0x7fff_ffff);
            far ^ (mixed >> 1) ^ ((mixed & 1).wrapping_neg() & 0x9908_b0df)
        };
        let Self {
            state, tempered, ..
        } = self;
        vectorised!({
            for i in 0..WORDS - LAG {
                state[i] = twist(state[i], state[i + 1], state[i + LAG]);
            }
            for i in WORDS - LAG..WORDS - 1 {
                state[i] = twist(state[i], state[i + 1], state[i + LAG - WORDS]);
            }
            state[WORDS - 1] = twist(state[WORDS - 1], state[0], state[LAG - 1]);
            for (tempered, &word) in tempered.iter_mut().zip(&*state) {
                *tempered = temper(word);
            }
        });
        self.position = 0;
    }

    #[inline]
    fn word(&mut self) -> u32 {
        let word = self.unused()[0];
        self.position += 1;
        word
    }

    /// Fills `out` from attempts of `N` words each.
    #[inline]
    fn reject<const N: usize>(&mut self, n: u32, out: &mut [u32]) {
        let mask = n.next_power_of_two() - 1;
        let mut filled = 0;
        while filled < out.len() {
            // No more attempts than places, so that no word is used too soon.
            let attempts = (self.unused().len() / N).min(out.len() - filled);
            if attempts == 0 {
                out[filled] = self.index(n);
                filled += 1;
                continue;
            }
            for words in self.tempered[self.position..][..attempts * N].chunks_exact(N) {
                // A rejected value is overwritten: a branch would be mispredicted.
                let value = words.iter().fold(0, |value, word| value << 16 | word >> 16) & mask;
                out[filled] = value;
                filled += usize::from(value < n);
            }
            self.position += attempts * N;
        }
    }
}

#[inline(always)]
fn temper(mut word: u32) -> u32 {
    word ^= word >> 11;
    word ^= (word << 7) & 0x9d2c_5680;
    word ^= (word << 15) & 0xefc6_0000;
    word ^ (word >> 18)
}

/// R takes 16 bits from each word, and a second word once it needs all 16.
fn needs_two_words(n: u32) -> bool {
    n > 1 << 15
}

impl Stream for Twister {
    #[inline]
    fn uniform(&mut self) -> f64 {
        // R never returns 0.
        const LEAST: f64 = 0.5 * 2.328_306_437_080_797e-10;
        (f64::from(self.word()) / 4_294_967_296.0).max(LEAST)
    }

    fn index(&mut self, n: u32) -> u32 {
        loop {
            let mut value = self.word() >> 16;
            if needs_two_words(n) {
                value = value << 16 | self.word() >> 16;
            }
            value &= n.next_power_of_two() - 1;
            if value < n {
                return value;
            }
        }
    }

    fn indices(&mut self, n: u32, out: &mut [u32]) {
        if needs_two_words(n) {
            self.reject::<2>(n, out);
        } else {
            self.reject::<1>(n, out);
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    /// Seeded as in the C++ standard, which publishes the 10,000th word.
    pub fn standard_twister() -> Twister {
        let mut seed = vec![WORDS as u32, 5489];
        for i in 1..WORDS as u32 {
            let last = seed[i as usize];
            seed.push(
                (last ^ (last >> 30))
                    .wrapping_mul(1_812_433_253)
                    .wrapping_add(i),
            );
        }
        Twister::new(&seed).unwrap()
    }

    #[test]
    fn the_ten_thousandth_word_is_the_published_one() {
        let mut twister = standard_twister();
        assert_eq!(
            std::iter::repeat_with(|| twister.word()).nth(9_999),
            Some(4_123_659_995)
        );
    }

    #[test]
    fn indices_in_blocks_equal_indices_one_by_one() {
        let (mut blocks, mut singles) = (standard_twister(), standard_twister());
        for n in [
            1,
            2,
            601,
            1 << 15,
            (1 << 15) + 1,
            7,
            100_000,
            i32::MAX as u32,
        ] {
            let mut found = vec![0; 1501];
            blocks.indices(n, &mut found);
            assert!(found.into_iter().all(|index| index == singles.index(n)));
            assert!(blocks.seed().eq(singles.seed()));
        }
    }

    #[test]
    fn a_multinomial_keeps_its_total() {
        let stream: &mut dyn Stream = &mut standard_twister();
        let (sizes, mut times) = ([3e12, 1.0, 1e12], [0.0; 3]);
        stream.multinomial(&sizes, &mut times);
        assert_eq!(times.iter().sum::<f64>(), sizes.iter().sum::<f64>());
        assert!((times[0] / sizes[0] - 1.0).abs() < 1e-5);
    }
}
