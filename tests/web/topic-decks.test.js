// The decks of solids, materials and word classes. Each tile's face is worked out from its name and
// from its drawing, without the deck's own table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { client, provide } from "./page.js";

/** An element that only records what a figure puts into it. */
function element() {
  const [attributes, children] = [{}, []];
  return {
    attributes,
    children,
    getAttribute: (name) => attributes[name],
    setAttribute: (name, value) => Object.assign(attributes, { [name]: value }),
    replaceChildren: (...all) => children.push(...all),
    appendChild: (child) => children.push(child) && child,
    getContext: () => null,
  };
}
provide({
  document: Object.assign(document, { createElement: element, createElementNS: element }),
});

const { loadLanguage, loadPhrases, t } = await client("core/i18n.js");
const { setPrefs } = await client("core/prefs.js");
const { ANIMALS, FACES } = await client("generated/animals.js");
const { loadDeck } = await client("decks/decks.js");
const decks = await Promise.all(["solids", "materials", "word-classes"].map(loadDeck));
const [solids, materials, wordClasses] = decks;

// For each language and face, what a teacher would put in that group, in alphabetical order.
const SORTED = {
  en: {
    sphere:
      "ball of wool,basketball,bauble,beach ball,Earth,football,orange,tennis ball,watermelon",
    cube: "box of tissues,cardboard box,dice,ice cube,piece of cake,piece of cheese,present,puzzle cube,toy block",
    cylinder: "battery,birthday cake,candle,drink can,drum,log,pile of coins,tin,toilet roll",
    wood: "birdhouse,boat,chair,fence,ladder,rocking horse,rolling pin,spoon,table",
    metal: "bell,fork,key,padlock,pair of scissors,saucepan,screw,trumpet,watering can",
    glass: "bottle,bowl,cup,drinking glass,jar,jug,teapot,vase,wine glass",
    noun: "apple,car,door,girl,lake,owl,puppy,sister,teacher",
    verb: "eat,explore,forget,grow,hear,learn,sing,sit,speak",
    adjective: "angry,big,careful,happy,hungry,proud,sad,soft,tiny",
  },
  de: {
    Kugel: "Basketball,Erde,Fußball,Melone,Orange,Tennisball,Wasserball,Weihnachtskugel,Wollknäuel",
    Würfel:
      "Bauklotz,Eiswürfel,Geschenk,Karton,Spielwürfel,Stück Käse,Stück Kuchen,Tücherbox,Zauberwürfel",
    Zylinder: "Batterie,Baumstamm,Blechdose,Kerze,Klorolle,Limodose,Münzstapel,Torte,Trommel",
    Holz: "Boot,Kochlöffel,Leiter,Nudelholz,Schaukelpferd,Stuhl,Tisch,Vogelhaus,Zaun",
    Metall: "Gabel,Gießkanne,Glocke,Kochtopf,Schere,Schloss,Schlüssel,Schraube,Trompete",
    Glas: "Einmachglas,Flasche,Krug,Schüssel,Tasse,Teekanne,Trinkglas,Vase,Weinglas",
    Nomen: "Apfel,Besen,Blume,Boden,Hafen,Hund,König,Kuh,Nase",
    Verb: "bauen,fegen,geben,gehen,heben,holen,hören,sehen,üben",
    Adjektiv: "dünn,froh,kalt,leise,müde,mutig,neu,offen,sauer",
  },
  fr: {
    boule:
      "balle de tennis,ballon de basket,ballon de foot,ballon de plage,boule de Noël,orange,pastèque,pelote de laine,Terre",
    cube: "boîte de mouchoirs,cadeau,carton,casse-tête,cube à lettres,dé,glaçon,morceau de fromage,part de gâteau",
    cylindre:
      "boîte de conserve,bougie,bûche,canette,gros gâteau,pile,rouleau de papier,tambour,tour de pièces",
    bois: "barrière,bateau,cabane à oiseaux,chaise,cheval à bascule,cuillère,échelle,rouleau à pâtisserie,table",
    métal: "arrosoir,cadenas,casserole,clé,cloche,fourchette,paire de ciseaux,trompette,vis",
    verre: "bocal,bol,bouteille,pichet,tasse,théière,vase,verre à eau,verre à pied",
    nom: "arbre,cahier,école,jardin,lune,oiseau,sac,tiroir,vélo",
    verbe: "chanter,courir,dormir,écrire,finir,jouer,nager,ouvrir,voir",
    adjectif: "agile,étroit,facile,fragile,joli,joyeux,léger,lent,utile",
  },
  es: {
    esfera:
      "balón de baloncesto,balón de fútbol,bola de Navidad,naranja,ovillo de lana,pelota de playa,pelota de tenis,sandía,Tierra",
    cubo: "bloque de letras,caja de cartón,caja de pañuelos,cubito de hielo,cubo mágico,dado,regalo,trozo de pastel,trozo de queso",
    cilindro:
      "lata de conservas,lata de refresco,pila,rollo de papel,tambor,tarta de cumpleaños,torre de monedas,tronco,vela",
    madera: "barco,caballito balancín,casita de pájaros,cuchara,escalera,mesa,rodillo,silla,valla",
    metal: "campana,candado,cazo,llave,regadera,tenedor,tijera,tornillo,trompeta",
    vidrio: "botella,copa,cuenco,frasco,jarra,jarrón,taza,tetera,vaso",
    sustantivo: "árbol,collar,jardín,lápiz,mar,mujer,nube,sol,tren",
    verbo: "abrir,comer,correr,dormir,leer,nadar,oír,reír,saltar",
    adjetivo: "ágil,amable,fácil,feliz,nuevo,suave,sucio,triste,veloz",
  },
};

async function speak(language) {
  setPrefs({ language });
  await loadLanguage();
}

const faceOf = (tile) => ANIMALS[tile].legs;
const tilesOf = (deck, face) => deck.tiles.filter((tile) => faceOf(tile) === face);
const svgOf = (art) => decodeURIComponent(art.children[0].attributes.src);
const writingOn = (art) => art.children[0].children.map((line) => line.textContent);
const lower = (text) => text.toLowerCase().replace(/\u00ad/g, "");

for (const [language, sorted] of Object.entries(SORTED)) {
  test(`in ${language}, each face has the nine things or words that belong to it`, async () => {
    await speak(language);
    for (const deck of decks) {
      assert.deepEqual(deck.dice, ["legs"]);
      for (const face of FACES.legs) {
        const names = tilesOf(deck, face).map(deck.tileName).map(lower);
        assert.deepEqual(names.sort(), lower(sorted[deck.faceName(face)]).split(",").sort());
      }
    }
  });

  test(`in ${language}, a mistake names the tile, its group and then the group wanted`, async (context) => {
    const complaints = context.mock.method(console, "error", () => {});
    await speak(language);
    for (const deck of decks) {
      assert.equal(new Set(deck.tiles.map(deck.note)).size, 27);
      for (const wanted of FACES.legs) {
        assert.ok(deck.riddle({ legs: wanted }).includes(deck.faceName(wanted)));
        for (const tile of deck.tiles) {
          const lesson = deck.lesson(tile, { legs: wanted });
          const parts = [deck.tileName(tile), deck.faceName(faceOf(tile)), deck.faceName(wanted)];
          const whole = new RegExp(`^[^{}]*${parts.join("[^{}]+")}[^{}]*\\.$`, "iu");
          assert.match(lesson, faceOf(tile) === wanted ? /^$/ : whole);
        }
      }
    }
    assert.equal(complaints.mock.callCount(), 0);
  });

  test(`in ${language}, neither capitals nor length tell a word's class`, async () => {
    await speak(language);
    const shown = (tile) => writingOn(wordClasses.tileArt(tile)).join("|");
    for (const tile of wordClasses.tiles) {
      const name = wordClasses.tileName(tile);
      assert.equal(shown(tile), language === "de" ? name.toUpperCase() : lower(name));
      assert.ok(name.length <= (language === "de" ? 5 : 7), `${name} is too small on a phone`);
    }
    const means = FACES.legs.map(
      (face) => tilesOf(wordClasses, face).map(shown).join("").length / 9,
    );
    assert.ok(Math.max(...means) - Math.min(...means) < 1, `${means}`);
  });
}

/** Name the solid whose outline this is, from its geometry alone. */
function solidIn(svg) {
  const [, outline] = /id="outline" d="([^"]+)"/.exec(svg);
  const steps = outline.replace(/[^a-zA-Z]/g, "");
  const numbers = outline.match(/-?[\d.]+/g).map(Number);
  if (steps === "MaaZ" && numbers[2] === numbers[3]) return "sphere";
  if (steps === "MvavaZ") {
    const [, , length, across, deep] = numbers;
    // A cylinder much shorter than its radius would look like a disc.
    if (deep < across && length > 0.8 * across) return "cylinder";
  }
  if (steps === "MlZ") {
    // Three edges are those of a cube if their squares, as complex numbers, add up to zero.
    const edges = [2, 4, 6].map((at) => numbers.slice(at, at + 2));
    const sum = (term) => edges.reduce((total, [x, y]) => total + term(x, y), 0);
    if (
      Math.hypot(
        sum((x, y) => x * x - y * y),
        sum((x, y) => 2 * x * y),
      ) < 1
    )
      return "cube";
  }
  return "none";
}

/** Name every material whose look a drawing has: grain, bright bands or transparency. */
function materialsIn(svg) {
  const looks = {
    wood: /fill="url\(#(across|upright)\)"/,
    metal: /fill="url\(#(sheen|gleam)\)"/,
    glass: /fill-opacity/,
  };
  return Object.keys(looks)
    .filter((name) => looks[name].test(svg))
    .join();
}

test("each drawing shows its face's solid or material, and no other", async () => {
  await speak("en");
  for (const [deck, read] of [
    [solids, solidIn],
    [materials, materialsIn],
  ]) {
    const all = [
      ...deck.tiles.map((tile) => [svgOf(deck.tileArt(tile)), faceOf(tile)]),
      ...FACES.legs.map((face) => [svgOf(deck.faceArt(face)), face]),
    ];
    assert.equal(new Set(all.map(([svg]) => svg)).size, 30);
    for (const [svg, face] of all) {
      assert.equal(read(svg), deck.faceName(face));
      assert.doesNotMatch(svg, /undefined|NaN/);
    }
  }
});

test("a thing has its article in a sentence, and a word its quotation marks and its spelling", async () => {
  await loadPhrases("practice");
  const found = (deck) => t("practice.found", { animal: deck.tileWord("manatee") });
  await speak("en");
  assert.deepEqual(decks.map(found), ["Yes, the football!", "Yes, the chair!", "Yes, “car”!"]);
  await speak("de");
  assert.deepEqual(decks.map(found), ["Ja, der Fußball!", "Ja, der Stuhl!", "Ja, Kuh!"]);
  assert.equal(wordClasses.tileName("beaver"), "üben");
});
