/** Eight bars of eighth notes, a question and its answer, and the root of the harmony in each bar. */
export type Tune = [bars: string, roots: string]

// The theme climbs a fourth and a second, like the bridge of magpies. Each mood has it in its own scale.
export const THEME: Tune = ['A-d-e--- g-ede--- d-B-A-GA B-----.. A-d-e--- g-a-b-ag e-dBA-B- d-----..', 'DEGEDGAD']
export const RIVER: Tune = ['e--dB-A- B-d-B--- A--GE-G- A-----.. e--dB-A- B-d-e-g- a-ged-B- d-----..', 'EGADEGAD']
export const LANTERNS: Tune = ['..GAB-d- B-A-G--- ..EGA-B- A---.... ..GAB-d- e-g-e-d- B-ABA-E- G-----..', 'GEADGEDG']
export const WISHES: Tune = ['d-..A-.. BAG-A--- d-..e-.. ged-e--- a---g-e- d-e-B--- A-GAB-AE D-----..', 'DGDEAGAD']
export const BAMBOO: Tune = ['g-e-d--- ..Bde-d- B-A-G-E- A---.... g-e-d--- ..dega-g e-d-BAB- G-----..', 'GEEAGEDG']
export const POND: Tune = ['B---d-B- A---.... G---A-G- E---.... B---d-e- g---e-d- e-dBA--- A---....', 'GDGEGEAD']

export const MARCHES: Tune[] = [
  ['B-e-g--- a-geg-e- d-B-A-Bd B---.... B-e-g--- a-b-a-ge d-edB-d- e---....', 'EEGEEADE'],
  ['e.edB.BA B-d-e--- g.ged.dB A-B-d--- e.edB.BA B-d-e-g- a-ged-Bd e---....', 'EEGDEGAE'],
  ['E--GA-B- d-BAB--- A--Bd-e- g-ede--- b--ag-e- a-ged-B- A-BdB-AG E---....', 'EGAEGDAE'],
  ['g---e-d- e-----Bd e-g-a-ga b---.... a---g-e- g---e-d- B-d-A-Bd e---....', 'GEAEAGDE'],
]

export const THREATS: Tune[] = [
  ['B-e-f--- e-fec-B- A-B-c-BA B---.... B-e-f--- a-b-a-fe f-ecB-c- e---....', 'FAFEFAFE'],
  ['e.e.f.e. c-B-A-B- e.e.f.a. b---a-f- e.e.f.e. c-B-A-F- A-BcB-AF E---....', 'EAFFEAFE'],
]

export const TRIUMPH: Tune = ['d-g-a--- b-aga--- g-e-d-Bd e-----.. d-g-a--- b-a-g-e- d-ega-b- g-----..', 'GDEAGEDG']
export const LAMENT: Tune = ['e---c-B- A-----.. c---B-A- F-----.. B-e-f--- e---c-B- A---F--- E-----..', 'AFAFFAFE']
