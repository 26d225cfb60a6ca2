# Our own lists, so that no other package's release can change a generated task.
female: [Adaeze, Aisha, Alma, Amara, Anika, Beatriz, Bernice, Camille, Carmen, Celeste, Dalia, Daphne, Delia,
  Eleni, Esther, Farah, Fiona, Gloria, Greta, Hana, Helen, Imani, Ingrid, Irene, Janelle, Joyce, Keiko, Latoya,
  Leila, Linh, Lucia, Maeve, Marisol, Meera, Miriam, Nadia, Naomi, Noreen, Odette, Olga, Paloma, Priya, Renee,
  Rosalind, Sana, Simone, Tamar, Teresa, Uma, Vera, Wanda, Ximena, Yasmin, Yvonne, Zofia]
male: [Abel, Ahmed, Andre, Anton, Arjun, Bashir, Bruno, Calvin, Cedric, Dario, Declan, Dmitri, Edwin, Emeka,
  Esteban, Felix, Gideon, Gordon, Hamid, Hector, Hiro, Idris, Ivan, Jamal, Jerome, Joaquin, Kenji, Kwame, Lamar,
  Leon, Luis, Malcolm, Mateo, Minh, Nikhil, Omar, Otis, Pavel, Quentin, Rafael, Ravi, Roland, Samir, Silas,
  Stefan, Tariq, Tobias, Ulises, Victor, Walter, Wendell, Xavier, Yusuf, Zachary]
last: [Abara, Aldridge, Amaya, Baptiste, Barzani, Bellweather, Bondar, Calloway, Castellano, Chaudhary, Dacosta,
  Delacroix, Dunleavy, Eastwick, Ekwueme, Escobedo, Fairbanks, Farrow, Fujimori, Galvan, Greenhalgh, Guzzo,
  Haddad, Halvorsen, Hightower, Ibarra, Iyer, Jankowski, Jessup, Kamara, Kessler, Kowalczyk, Lachance, Lindqvist,
  Lozano, Mahlangu, Marchetti, Mbeki, Montoya, Nakagawa, Navarro, Nwosu, Oakes, Okonjo, Ostrowski, Pappas,
  Pemberton, Quintero, Radcliffe, Rahimi, Rosenthal, Sandoval, Sarkis, Singleton, Tafoya, Thibodeaux, Truong,
  Underhill, Uribe, Vasilev, Villareal, Wainwright, Whitlock, Xiong, Yamada, Yarbrough, Zamora, Zielinski]
streets: [Alder, Basin, Birchfield, Cobble, Dovetail, Fernhill, Foxglove, Granite, Harrow, Juniper, Kestrel,
  Larkspur, Millrace, Orchard, Pinecroft, Quarry, Saddleback, Tamarack, Willowbend, Yarrow]
street_kinds: [Street, Avenue, Road, Lane, Drive, Court]
towns: ["Ashgrove Falls, OH 43099", "Brindlewood, OH 43198", "Carrow Heights, OH 43297", "Dunmere, OH 43396",
  "East Wickham, OH 43495"]
area_codes: ["220", "380", "614", "740"]
