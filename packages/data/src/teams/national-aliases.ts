/** The names of FIFA and of OpenFootball that differ from those of `international-results`. */
export const NATIONAL_ALIASES: [alias: string, name: string][] = [
  ["Bosnia & Herzegovina", "Bosnia and Herzegovina"],
  ["Bosnia-Herzegovina", "Bosnia and Herzegovina"],
  ["Brunei Darussalam", "Brunei"],
  ["Cape Verde Islands", "Cape Verde"],
  ["China PR", "China"],
  ["Chinese Taipei", "Taiwan"],
  ["Congo DR", "DR Congo"],
  ["Côte d'Ivoire", "Ivory Coast"],
  ["FYR Macedonia", "North Macedonia"],
  ["IR Iran", "Iran"],
  ["Ireland", "Republic of Ireland"],
  ["Korea DPR", "North Korea"],
  ["Korea Republic", "South Korea"],
  ["Kyrgyz Republic", "Kyrgyzstan"],
  ["Netherlands Antilles", "Curaçao"],
  ["RCS", "Czechoslovakia"],
  ["São Tomé e Príncipe", "São Tomé and Príncipe"],
  ["Serbia and Montenegro", "Serbia"],
  ["St Kitts and Nevis", "Saint Kitts and Nevis"],
  ["St Lucia", "Saint Lucia"],
  ["St Vincent and the Grenadines", "Saint Vincent and the Grenadines"],
  ["Swaziland", "Eswatini"],
  ["US Virgin Islands", "United States Virgin Islands"],
  ["USA", "United States"],
  ["Zaire", "DR Congo"],
];

/** The rankings began in 1993, so their Yugoslavia is the later state, whose results are listed under Serbia. */
export const FIFA_RANKING_ALIASES: [alias: string, name: string][] = [...NATIONAL_ALIASES, ["Yugoslavia", "Serbia"]];
