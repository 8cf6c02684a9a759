use crate::util::choice::choice;

choice! {
    /// What the tiles show in place of numbers.
    #[non_exhaustive]
    Picture {
        /// The player's own photo. It never leaves their browser, so others see numbers.
        Photo = "photo",
        /// Balloons over a valley.
        Balloons = "balloons",
        /// A harbour with a lighthouse.
        Harbour = "harbour",
        /// A coral reef.
        Reef = "reef",
        /// A rocket among planets.
        Orbit = "orbit",
        /// Northern lights over a cabin.
        Aurora = "aurora",
        /// A barn, a tractor and a cow.
        Barn = "barn",
        /// A caravan before pyramids.
        Camels = "camels",
        /// A tent by a lake at night.
        Campfire = "campfire",
        /// A fairground.
        Carousel = "carousel",
        /// A skyline at dusk.
        City = "city",
        /// Koi among water lilies.
        Koi = "koi",
        /// A macaw in the jungle.
        Macaw = "macaw",
        /// A pagoda under cherry blossom.
        Pagoda = "pagoda",
        /// A peacock.
        Peacock = "peacock",
        /// Fruit on a cloth.
        Picnic = "picnic",
        /// A steam train on a viaduct.
        Railway = "railway",
        /// A giraffe at sunset.
        Savanna = "savanna",
        /// Sunflowers and bees.
        Sunflowers = "sunflowers",
        /// A village in snow.
        Village = "village",
        /// A dinosaur on an island.
        Volcano = "volcano",
    }
}
