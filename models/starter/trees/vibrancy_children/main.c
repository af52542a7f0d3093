#include "header.h"
static const int32_t num_class[] = {  1, };
int32_t get_num_target(void) {
return N_TARGET;
}
void get_num_class(int32_t* out) {
for (int i = 0; i < N_TARGET; ++i) {
out[i] = num_class[i];
}
}
int32_t get_num_feature(void) {
return 2;
}
const char* get_threshold_type(void) {
return "float64";
}
const char* get_leaf_output_type(void) {
return "float64";
}
void predict(union Entry* data, int pred_margin, double* result) {
unsigned int tmp;
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02584999985992908825) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.006165382685139776144) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.00241257739253342195) ) ) {
result[0] += -0.06519407184814079;
} else {
result[0] += -0.03217148676546175;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01282468065619468862) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.007812028750777245435) ) ) {
result[0] += -0.005647769568670774;
} else {
result[0] += 0.017848258017609364;
}
} else {
result[0] += 0.0458034855905665;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08209781348705293136) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04558500088751316764) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03629112988710404136) ) ) {
result[0] += 0.08524546964080733;
} else {
result[0] += 0.11146317785901957;
}
} else {
result[0] += 0.1491063320198789;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1327589005231857577) ) ) {
result[0] += 0.19279305628162446;
} else {
result[0] += 0.22813763924459826;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09327023103833199935) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02534367237240076412) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01110995188355446035) ) ) {
result[0] += 0.05683071451986651;
} else {
result[0] += 0.03709808354063009;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05241325125098229148) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04365219734609127739) ) ) {
result[0] += 0.018436378787011362;
} else {
result[0] += 0.0011608369931449915;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06335738673806191879) ) ) {
result[0] += -0.011069250487189517;
} else {
result[0] += -0.034228384021033315;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1601340025663376132) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1315449997782707492) ) ) {
result[0] += -0.07700247106657021;
} else {
result[0] += -0.11065566681325435;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1828810721635818759) ) ) {
result[0] += -0.14524006516797336;
} else {
result[0] += -0.17880665475892196;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02106999978423118938) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.004211947089061141881) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0005506967718247325312) ) ) {
result[0] += -0.03662290511309016;
} else {
result[0] += -0.026781869362853178;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.009330261964350940532) ) ) {
result[0] += -0.01090102131999886;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01802500057965517391) ) ) {
result[0] += 0.0021838908425924454;
} else {
result[0] += 0.01355394197636293;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07001313567161561446) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04043499939143658378) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0318800006061792443) ) ) {
result[0] += 0.023335343238988778;
} else {
result[0] += 0.032653982013557785;
}
} else {
result[0] += 0.045891517608263974;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1098102666437626024) ) ) {
result[0] += 0.0639042491667449;
} else {
result[0] += 0.08442375840755037;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1059019155800342699) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03367552161216736534) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.003774999990127981143) ) ) {
result[0] += 0.024467979103453733;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01910595875233412136) ) ) {
result[0] += 0.0177579951805245;
} else {
result[0] += 0.010935953852254305;
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07197991758584977584) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05000055767595768669) ) ) {
result[0] += 0.0025970880851027664;
} else {
result[0] += -0.004143975320080042;
}
} else {
result[0] += -0.016432028436242092;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1539253368973732272) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1182856522500515123) ) ) {
result[0] += -0.02918808346393665;
} else {
result[0] += -0.04243594723743529;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1987661048769951144) ) ) {
result[0] += -0.06094927378989792;
} else {
result[0] += -0.07281499777389824;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02025358844548464168) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.004785000113770366582) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.00106396886985749028) ) ) {
result[0] += -0.014836871225585618;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.00241257739253342195) ) ) {
result[0] += -0.007221551239478643;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.003209999995306134658) ) ) {
result[0] += -0.01572910861042482;
} else {
result[0] += -0.008160636393029793;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01005541998893022711) ) ) {
result[0] += -0.003655519640436588;
} else {
result[0] += 0.0025853853740013446;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05808030255138874748) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05123098380863667228) ) ) {
result[0] += 0.011026395323869313;
} else {
result[0] += 0.019256515059457364;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1418939903378486911) ) ) {
result[0] += 0.026454906602810614;
} else {
result[0] += 0.03503784409220268;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08275427296757699447) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03648333810269833305) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.001555311901029199579) ) ) {
result[0] += 0.010283818266941717;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01723999995738268246) ) ) {
result[0] += 0.007354007633051902;
} else {
result[0] += 0.004768309638601084;
}
}
} else {
result[0] += -0.001122212350290248;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.14495827257633212) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.112818729132413878) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09327023103833199935) ) ) {
result[0] += -0.015289242669143631;
} else {
result[0] += -0.006972300603253408;
}
} else {
result[0] += -0.01599836715383612;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1763819456100464145) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1601340025663376132) ) ) {
result[0] += -0.027013543124992916;
} else {
result[0] += -0.018151203139901775;
}
} else {
result[0] += -0.029151685280604835;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0306199993938207661) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.005187992705032230291) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.001422459143213927963) ) ) {
result[0] += -0.006048356384937088;
} else {
result[0] += -0.0030979404448205853;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01633871905505657543) ) ) {
result[0] += -0.0006673710940375972;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02584999985992908825) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02386264689266682018) ) ) {
result[0] += 0.0032158602963679598;
} else {
result[0] += 0.009295688809960675;
}
} else {
result[0] += -0.0042650372838312555;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09869247674942017989) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08209781348705293136) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06114185042679310539) ) ) {
result[0] += 0.006728111391618898;
} else {
result[0] += 0.013335961181664153;
}
} else {
result[0] += -0.0012500985829173468;
}
} else {
result[0] += 0.014006609562178864;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07891631871461869674) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.006096360972151161108) ) ) {
result[0] += 0.003977115236401964;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03862787410616875389) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01110995188355446035) ) ) {
result[0] += 2.9985812155509743e-05;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01432398566976189787) ) ) {
result[0] += 0.006739061757083344;
} else {
result[0] += 0.002161240013739656;
}
}
} else {
result[0] += -0.0002492078735393288;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1661312058568001071) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1102844923734665056) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09327023103833199935) ) ) {
result[0] += -0.006277861069988865;
} else {
result[0] += -0.001293445577721286;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1601340025663376132) ) ) {
result[0] += -0.007428400249172526;
} else {
result[0] += -0.001476821062810172;
}
}
} else {
result[0] += -0.011777408328313073;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03302000090479851463) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.008314510341733695811) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)8.65265210450161384e-05) ) ) {
result[0] += -0.0030552760198139382;
} else {
result[0] += -0.0013701565837743808;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01282468065619468862) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01122307544574141676) ) ) {
result[0] += 0.0011566864598014737;
} else {
result[0] += 0.006178629574417673;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01511989813297987158) ) ) {
result[0] += -0.0043426952195259865;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02584999985992908825) ) ) {
result[0] += 0.0016602491845993414;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02900259103626013149) ) ) {
result[0] += -0.005090086562640991;
} else {
result[0] += 0.0014352254898671833;
}
}
}
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1515140309929847995) ) ) {
result[0] += 0.0035500445842695464;
} else {
result[0] += 0.006095202582803032;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1003335490822792192) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02976864017546177257) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02534367237240076412) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02228121086955070843) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.000524037197465077151) ) ) {
result[0] += 0.0019287978027607388;
} else {
result[0] += 0.0010517963716626336;
}
} else {
result[0] += -0.0021523884022109237;
}
} else {
result[0] += 0.004030744758955621;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09327023103833199935) ) ) {
result[0] += -0.0003398895473517523;
} else {
result[0] += 0.003565113281940792;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1384250000119209567) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1315449997782707492) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1268364042043686191) ) ) {
result[0] += -0.0026514673817499023;
} else {
result[0] += -0.01025681707237038;
}
} else {
result[0] += 0.0041576204172915;
}
} else {
result[0] += -0.004737204405846172;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02280999999493360866) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0001703632733551785621) ) ) {
result[0] += -0.0012500002069263114;
} else {
result[0] += -0.00030818590068089265;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05384363606572151878) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04558500088751316764) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04228845424950123527) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02584999985992908825) ) ) {
result[0] += 0.002608823592204804;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.026713478378951553) ) ) {
result[0] += -0.0038538129161124262;
} else {
result[0] += 0.0007482921592398921;
}
}
} else {
result[0] += 0.009823631604059996;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04633896239101887443) ) ) {
result[0] += -0.00931363128571331;
} else {
result[0] += 4.854743948033159e-05;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08209781348705293136) ) ) {
result[0] += 0.0034131981292445024;
} else {
result[0] += 0.001979825769812995;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0747312866151332994) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06335738673806191879) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05774082429707051017) ) ) {
result[0] += 0.0005782895623087401;
} else {
result[0] += -0.0031111134715287375;
}
} else {
result[0] += 0.0024318551798286434;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1903396174311638156) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1828810721635818759) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1661312058568001071) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1601340025663376132) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.14495827257633212) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1315449997782707492) ) ) {
result[0] += -0.0015591111675988226;
} else {
result[0] += 0.000626911324831839;
}
} else {
result[0] += -0.0037992553083022566;
}
} else {
result[0] += 0.0022742894670977455;
}
} else {
result[0] += -0.00404895888917963;
}
} else {
result[0] += 0.006847140223336673;
}
} else {
result[0] += -0.0021739162448536193;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.009627655148506166286) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.006165382685139776144) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.00537152774631977168) ) ) {
result[0] += -0.0004129216100419913;
} else {
result[0] += 0.004708652801730009;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.006580000044777990255) ) ) {
result[0] += -0.005640862583893448;
} else {
result[0] += -0.0003718936420117291;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01282468065619468862) ) ) {
result[0] += 0.002098844694329055;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01413844432681799108) ) ) {
result[0] += -0.0030033135656607215;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1200799979269504686) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08209781348705293136) ) ) {
result[0] += 0.0004344119364572402;
} else {
result[0] += -0.00184996214035089;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1327589005231857577) ) ) {
result[0] += 0.006927202943009196;
} else {
result[0] += 0.0010713786488990963;
}
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1232230365276336809) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.000222872040467336801) ) ) {
result[0] += 0.0004814897119486387;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01110995188355446035) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.008995000272989274806) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.003774999990127981143) ) ) {
result[0] += -0.00020931436151270448;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.007495112018659711751) ) ) {
result[0] += 0.0009426797431633091;
} else {
result[0] += -0.0007608235149364489;
}
}
} else {
result[0] += -0.002893918310946603;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01315499981865287001) ) ) {
result[0] += 0.002702573307681776;
} else {
result[0] += 0.00011990443451884866;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1315449997782707492) ) ) {
result[0] += -0.0031133238751863243;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1337400004267692843) ) ) {
result[0] += 0.003068776888589066;
} else {
result[0] += -0.0008228330969244144;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03771925345063210228) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03629112988710404136) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03425129316747189262) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0318800006061792443) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02900259103626013149) ) ) {
result[0] += -0.00012869037784533457;
} else {
result[0] += 0.0013895102482775854;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03302000090479851463) ) ) {
result[0] += -0.0029399641387076497;
} else {
result[0] += 0.00013916748554894344;
}
}
} else {
result[0] += 0.005236474032763664;
}
} else {
result[0] += -0.005809047461093906;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04558500088751316764) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04228845424950123527) ) ) {
result[0] += 0.0012972764869244944;
} else {
result[0] += 0.003833729742464664;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05123098380863667228) ) ) {
result[0] += -0.002760361030751872;
} else {
result[0] += 0.0005221968118302679;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05958499945700169304) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04365219734609127739) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04140000045299530723) ) ) {
result[0] += 9.513920837535168e-05;
} else {
result[0] += -0.003395352200900423;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04645806550979614952) ) ) {
result[0] += 0.0037614725782007625;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05241325125098229148) ) ) {
result[0] += -2.122265053792401e-05;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05774082429707051017) ) ) {
result[0] += 0.003106432928545346;
} else {
result[0] += 0.0002971624061445752;
}
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06335738673806191879) ) ) {
result[0] += -0.0021578075661091134;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06656635180115701156) ) ) {
result[0] += 0.0033752756173389734;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09327023103833199935) ) ) {
result[0] += -0.0009904500634850895;
} else {
result[0] += -0.00019985558589315664;
}
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.003745890338905156092) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.00241257739253342195) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.001955562969669700103) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.00166249595349654577) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0005506967718247325312) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0002809004654409364408) ) ) {
result[0] += -0.0002005062386056745;
} else {
result[0] += 0.0016046313933859495;
}
} else {
result[0] += -0.0007859778078977458;
}
} else {
result[0] += 0.002468533957016916;
}
} else {
result[0] += 0.005825756400689556;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002740169758908451037) ) ) {
result[0] += -0.005246469249863526;
} else {
result[0] += -0.0014774826422519324;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.004211947089061141881) ) ) {
result[0] += 0.002578532536129502;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.004515885142609477911) ) ) {
result[0] += -0.0031878602897803133;
} else {
result[0] += 9.812620914866188e-05;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1515140309929847995) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1327589005231857577) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08649199455976487594) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08209781348705293136) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07942399755120278793) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07599536702036858993) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07001313567161561446) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06340710446238519149) ) ) {
result[0] += -3.1354826375674783e-05;
} else {
result[0] += 0.001552955880402649;
}
} else {
result[0] += -0.0030110279680941503;
}
} else {
result[0] += 0.0018493673548476521;
}
} else {
result[0] += 0.004941113147651777;
}
} else {
result[0] += -0.007564457634312881;
}
} else {
result[0] += 0.0011716283998989595;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1418939903378486911) ) ) {
result[0] += -0.0041851386543153325;
} else {
result[0] += -0.0006712238203899745;
}
}
} else {
result[0] += 0.00035523038291837707;
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1903396174311638156) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1828810721635818759) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1763819456100464145) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1232230365276336809) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1182856522500515123) ) ) {
result[0] += 4.440830818661465e-05;
} else {
result[0] += 0.0020458775704305892;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1601340025663376132) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1384250000119209567) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1315449997782707492) ) ) {
result[0] += -0.001110036661361062;
} else {
result[0] += 0.0006247836237941389;
}
} else {
result[0] += -0.001103729123807836;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1661312058568001071) ) ) {
result[0] += 0.0016872500573087445;
} else {
result[0] += -0.0005293191032489899;
}
}
}
} else {
result[0] += -0.0017888222865251545;
}
} else {
result[0] += 0.0034378015645156012;
}
} else {
result[0] += -0.0003240636131932119;
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.002424999955110252337) ) ) {
result[0] += 0.00011131906660844545;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.003774999990127981143) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00315382273402065082) ) ) {
result[0] += -0.00039120093353977914;
} else {
result[0] += -0.0015190951966581382;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.004349057562649250898) ) ) {
result[0] += 0.0013815402386132178;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01110995188355446035) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.009900549892336131877) ) ) {
result[0] += -0.00015377286205861803;
} else {
result[0] += -0.0019019946872176063;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01232999982312321836) ) ) {
result[0] += 0.001513216783507512;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0160544980317354237) ) ) {
result[0] += 0.0004794805254304058;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02534367237240076412) ) ) {
result[0] += -0.0005310281528755504;
} else {
result[0] += 1.6306474433999847e-05;
}
}
}
}
}
}
}
// Apply base_scores
result[0] += 0;
// Apply postprocessor
if (!pred_margin) { postprocess(result); }
}
void postprocess(double* result) {
// Do nothing
}
