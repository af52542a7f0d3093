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
return 4;
}
const char* get_threshold_type(void) {
return "float64";
}
const char* get_leaf_output_type(void) {
return "float64";
}
void predict(union Entry* data, int pred_margin, double* result) {
unsigned int tmp;
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02697248943150043834) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.006254999898374081525) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001919361762702465274) ) ) {
result[0] += -0.07158206728011467;
} else {
result[0] += -0.03230645932802173;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01042352197691798384) ) ) {
result[0] += 0.016872906640976446;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01833107601851225246) ) ) {
result[0] += 0.051160483555141245;
} else {
result[0] += 0.07827276790385401;
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08993180096149445968) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0456131510436534951) ) ) {
result[0] += 0.1264929355267243;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0590298809111118386) ) ) {
result[0] += 0.17164504249032642;
} else {
result[0] += 0.2008211953774851;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1382920518517494479) ) ) {
result[0] += 0.2501701737647251;
} else {
result[0] += 0.2829963045999545;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0984365195035934587) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.03794138133525849083) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01324707036837935621) ) ) {
result[0] += 0.11792883211621112;
} else {
result[0] += 0.08663680099850068;
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.06366499885916711288) ) ) {
result[0] += 0.0480970862055257;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08030999824404717879) ) ) {
result[0] += 0.017485026238869716;
} else {
result[0] += -0.007525997883061405;
}
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1848830804228782931) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1240226253867149492) ) ) {
result[0] += -0.039848521274005885;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1474695652723312655) ) ) {
result[0] += -0.07949184947575158;
} else {
result[0] += -0.10600002446707614;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2600959837436676581) ) ) {
result[0] += -0.13321088319549634;
} else {
result[0] += -0.17430490363085158;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03369826450943947532) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.004976138705387712392) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0006899999862071127784) ) ) {
result[0] += -0.04269373724525126;
} else {
result[0] += -0.030213648721551363;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.008592402096837760753) ) ) {
result[0] += -0.01228251023361065;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0208281045779585873) ) ) {
result[0] += 0.00862650548142614;
} else {
result[0] += 0.02499188746264911;
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1006598398089409013) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03945785760879517295) ) ) {
result[0] += 0.039699544303415706;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07148985564708711105) ) ) {
result[0] += 0.06106291821280056;
} else {
result[0] += 0.07556144754749905;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1227407194674015184) ) ) {
result[0] += 0.08555847786017694;
} else {
result[0] += 0.1027622618444842;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1076472811400890489) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.02751688845455646862) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.003729999996721744971) ) ) {
result[0] += 0.05133558513778669;
} else {
result[0] += 0.04087895982922742;
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05523956753313542106) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04961954429745674827) ) ) {
result[0] += 0.02547205392398803;
} else {
result[0] += 0.014488073185031968;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.07247045636177064376) ) ) {
result[0] += 0.009509256939930679;
} else {
result[0] += -0.0031097760452979675;
}
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2182910814881325046) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1380935907363891879) ) ) {
result[0] += -0.025457164249243613;
} else {
result[0] += -0.0432336264474193;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2970053702592850287) ) ) {
result[0] += -0.061380943299053116;
} else {
result[0] += -0.07167433240720866;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1176720857620239397) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03626147285103798606) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.005111805861815811071) ) ) {
result[0] += 0.00916986771134056;
} else {
result[0] += 0.004659740429909948;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08342583477497102218) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05908368900418282249) ) ) {
result[0] += -0.00021484322144282452;
} else {
result[0] += -0.005564859654765314;
}
} else {
result[0] += -0.014717148128488103;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2176559939980507175) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1774963065981865207) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1362994611263275424) ) ) {
result[0] += -0.01966776802963317;
} else {
result[0] += -0.026851260384262332;
}
} else {
result[0] += -0.03640347881431091;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2752702832221985418) ) ) {
result[0] += -0.04548386760044113;
} else {
result[0] += -0.05003518390518692;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02395321335643530239) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.003770440118387341933) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0002142957237083465132) ) ) {
result[0] += -0.017656973082044836;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001919361762702465274) ) ) {
result[0] += -0.012994272103441444;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.002580177853815257983) ) ) {
result[0] += -0.022584175042505764;
} else {
result[0] += -0.014726865590540927;
}
}
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01391362026333809072) ) ) {
result[0] += -0.0034144103910546003;
} else {
result[0] += 0.006453947909370732;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07687462866306306319) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03684879466891289451) ) ) {
result[0] += 0.011544044442654453;
} else {
result[0] += 0.02499500006299743;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1111198216676712175) ) ) {
result[0] += 0.030368505251841454;
} else {
result[0] += 0.04148253139401136;
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3181989490985870916) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1948144659399986545) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1262090876698494235) ) ) {
result[0] += 0.043863471560777995;
} else {
result[0] += 0.03451602917611729;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2708600014448166449) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2356684133410454074) ) ) {
result[0] += 0.0269422178619802;
} else {
result[0] += 0.02154589492186517;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3010502606630325872) ) ) {
result[0] += 0.015491535481801625;
} else {
result[0] += 0.011108845915428937;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4130688160657883246) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3686234503984451849) ) ) {
result[0] += 0.005967046462634317;
} else {
result[0] += -0.0009689199043153781;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4615149945020676214) ) ) {
result[0] += -0.007160599776974838;
} else {
result[0] += -0.012884991983109361;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08998062461614610152) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.02414558455348015178) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.001384581148158759096) ) ) {
result[0] += 0.02169752231469438;
} else {
result[0] += 0.017946257709666204;
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05332784727215767601) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.03794138133525849083) ) ) {
result[0] += 0.00820135935841044;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04304996132850647667) ) ) {
result[0] += 0.017580982095410463;
} else {
result[0] += 0.009347053042673865;
}
}
} else {
result[0] += 0.0028606363962303694;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1629027277231216708) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1148833967745304246) ) ) {
result[0] += -0.00476674480351042;
} else {
result[0] += -0.013398777827329268;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2320651859045028964) ) ) {
result[0] += -0.02084918683329309;
} else {
result[0] += -0.027876927870375035;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1226588040590286394) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02958852145820856441) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01470164489001035864) ) ) {
result[0] += 0.0036967899009509924;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01681880746036768307) ) ) {
result[0] += -0.001998955604027618;
} else {
result[0] += 0.0020026564240844223;
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09541687741875649886) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05045091733336449363) ) ) {
result[0] += -7.556007140853142e-05;
} else {
result[0] += -0.0023444401761029514;
}
} else {
result[0] += -0.006781189582450844;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.200857087969779996) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1496124193072319308) ) ) {
result[0] += -0.008327987474083145;
} else {
result[0] += -0.012134108597851342;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2557672560214996893) ) ) {
result[0] += -0.01697436884746045;
} else {
result[0] += -0.020320839003764336;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01568172033876180996) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.003207300323992968039) ) ) {
result[0] += -0.00652892760396887;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.006254999898374081525) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.005644999910145998868) ) ) {
result[0] += -0.0005903895087565292;
} else {
result[0] += 0.007258165883144225;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.007514964323490858945) ) ) {
result[0] += -0.013496182766501245;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01042352197691798384) ) ) {
result[0] += 0.003954266494734661;
} else {
result[0] += -0.002189622140423103;
}
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05140224844217301109) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03548000007867813804) ) ) {
result[0] += 0.00379575206239451;
} else {
result[0] += 0.007696187060763766;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1472458913922310153) ) ) {
result[0] += 0.01219321705983448;
} else {
result[0] += 0.017208102039012886;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08771000057458878951) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.02006238419562578548) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01324707036837935621) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.008161221630871297664) ) ) {
result[0] += 0.00863111930544261;
} else {
result[0] += 0.001594331115096693;
}
} else {
result[0] += 0.011648568521268282;
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0573547594249248574) ) ) {
result[0] += 0.0039248152724952615;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.06366499885916711288) ) ) {
result[0] += -0.0029548260127589972;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.06667226552963258224) ) ) {
result[0] += 0.008317013516066611;
} else {
result[0] += 0.0006831422969573192;
}
}
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2056069672107696811) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1313478723168373385) ) ) {
result[0] += -0.0026825307095675577;
} else {
result[0] += -0.0069026085695130185;
}
} else {
result[0] += -0.011104519224891338;
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3357599973678589422) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1660949960350990573) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07071385160088540511) ) ) {
result[0] += 0.01938633253644786;
} else {
result[0] += 0.016144879345618517;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.277174189686775263) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2172148302197456637) ) ) {
result[0] += 0.011010025655665808;
} else {
result[0] += 0.007886961955190902;
}
} else {
result[0] += 0.004890214640801309;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.433518290519714411) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3903045952320099432) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3534986674785614569) ) ) {
result[0] += 0.002314981959042974;
} else {
result[0] += 0.00061562573025372;
}
} else {
result[0] += -0.001619853712205734;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4815332740545273382) ) ) {
result[0] += -0.004160206456698506;
} else {
result[0] += -0.005197314263408757;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1226588040590286394) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02478164341300726284) ) ) {
result[0] += 0.0014946042194129993;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09766633063554765182) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05652591586112976768) ) ) {
result[0] += -0.00033875837946112695;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08342583477497102218) ) ) {
result[0] += -0.0016398383293904574;
} else {
result[0] += -0.0004754476495258523;
}
}
} else {
result[0] += -0.002529825767732648;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2346981987357139865) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.164456754922866849) ) ) {
result[0] += -0.003186944056942593;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1935134753584862033) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1774963065981865207) ) ) {
result[0] += -0.006142673332389677;
} else {
result[0] += -0.004141403363651729;
}
} else {
result[0] += -0.006365411269499537;
}
}
} else {
result[0] += -0.00824401871784097;
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01477499958127737219) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.004114659968763590726) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001919361762702465274) ) ) {
result[0] += -0.0022868021259555295;
} else {
result[0] += -0.004282235409885569;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.006254999898374081525) ) ) {
result[0] += 0.0015667792412454085;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.007040000054985285673) ) ) {
result[0] += -0.007324251847194571;
} else {
result[0] += -0.0005384880990811931;
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05140224844217301109) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01833107601851225246) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01745325047522783626) ) ) {
result[0] += 0.0027885757964330824;
} else {
result[0] += 0.008585797174423216;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01958977989852428783) ) ) {
result[0] += -0.004502435060935897;
} else {
result[0] += 0.0018055619077007134;
}
}
} else {
result[0] += 0.006010189514002603;
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08771000057458878951) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.03202287852764130333) ) ) {
result[0] += 0.003171431928437387;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.03794138133525849083) ) ) {
result[0] += -0.003261709313172676;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04660712927579880455) ) ) {
result[0] += 0.005149788591651696;
} else {
result[0] += 0.0004246292644441061;
}
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1410134062170982638) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0984365195035934587) ) ) {
result[0] += -0.004515578653140992;
} else {
result[0] += -0.0005545937077124893;
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2852257192134857733) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2600959837436676581) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2404641434550285617) ) ) {
result[0] += -0.0035717321105131817;
} else {
result[0] += -0.009641770518077379;
}
} else {
result[0] += 0.0023279739189213146;
}
} else {
result[0] += -0.005017889623016132;
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.331105008721351679) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1506877988576889316) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1011161468923092027) ) ) {
result[0] += 0.00795030749931236;
} else {
result[0] += 0.006292335108860285;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2460185214877128879) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2172148302197456637) ) ) {
result[0] += 0.00432694127116238;
} else {
result[0] += 0.0032780478987323304;
}
} else {
result[0] += 0.0023368316135921234;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4231899976730347235) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3998600095510483343) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3477886170148850042) ) ) {
result[0] += 0.001296413769880166;
} else {
result[0] += 0.00026307423159471885;
}
} else {
result[0] += -0.0007394856368568904;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4370795190334320623) ) ) {
result[0] += -0.0010409938319268844;
} else {
result[0] += -0.0020672108882163935;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0323733296245336602) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02697248943150043834) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02506343647837639202) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)8.062469350988978013e-05) ) ) {
result[0] += -0.0017197353169887374;
} else {
result[0] += -0.00017341001251807147;
}
} else {
result[0] += 0.007397093940953333;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03023231588304043163) ) ) {
result[0] += -0.010836962225654114;
} else {
result[0] += -0.0026205878376700884;
}
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1227407194674015184) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08993180096149445968) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07982713356614114242) ) ) {
result[0] += 0.0016511487563842448;
} else {
result[0] += 0.007003673310913762;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1006598398089409013) ) ) {
result[0] += -0.010437468773178646;
} else {
result[0] += -0.000622583696452404;
}
}
} else {
result[0] += 0.0032950215024041066;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.164456754922866849) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02016907185316086162) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.005111805861815811071) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.001600219518877566078) ) ) {
result[0] += 0.0006152542342757898;
} else {
result[0] += -8.173466961831982e-05;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.009076703805476428813) ) ) {
result[0] += 0.001744358793011584;
} else {
result[0] += 0.0007001757290080354;
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1077643185853958269) ) ) {
result[0] += -0.00045180586917848315;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1362994611263275424) ) ) {
result[0] += -0.001579586522944023;
} else {
result[0] += -0.0006324447939799184;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2346981987357139865) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2176559939980507175) ) ) {
result[0] += -0.002549220703108377;
} else {
result[0] += -0.0014474026846836487;
}
} else {
result[0] += -0.0033713205248453153;
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1148833967745304246) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01797000039368868221) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01324707036837935621) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01113993255421519453) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.006650060648098588857) ) ) {
result[0] += 0.0018237018045680615;
} else {
result[0] += 0.000241335734568749;
}
} else {
result[0] += -0.0037786360998718293;
}
} else {
result[0] += 0.004426349552281891;
}
} else {
result[0] += 0.0002956611602620144;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1240226253867149492) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1193915233016014238) ) ) {
result[0] += -0.0028989250516232466;
} else {
result[0] += -0.010034930663857146;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1278564259409904758) ) ) {
result[0] += 0.007412699612739189;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1313478723168373385) ) ) {
result[0] += 0.0017523219278280627;
} else {
result[0] += -0.0017102458867703776;
}
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.287792935967445429) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.141024634242057828) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03460860066115856865) ) ) {
result[0] += 0.003685449859059118;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1262090876698494235) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1143962405622005601) ) ) {
result[0] += 0.002839523974154524;
} else {
result[0] += 0.0008503408701954744;
}
} else {
result[0] += 0.0044586132588167035;
}
}
} else {
result[0] += 0.0015514266515750026;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3998600095510483343) ) ) {
result[0] += 0.0004023206037040337;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4872250109910965521) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4615149945020676214) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4425978064537048895) ) ) {
result[0] += -0.0003531074838545033;
} else {
result[0] += -0.0021722630306874576;
}
} else {
result[0] += 0.00020269743574028416;
}
} else {
result[0] += -0.000867898784848324;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01255508838221430952) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01042352197691798384) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.009529999922960998363) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.006254999898374081525) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001032081898301840045) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0006899999862071127784) ) ) {
result[0] += -0.0004719278159311138;
} else {
result[0] += -0.002651559304330919;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001919361762702465274) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001388909120578319051) ) ) {
result[0] += 0.0008914551830639773;
} else {
result[0] += 0.0050760602247870035;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.002932254574261606173) ) ) {
result[0] += -0.0038857734680730173;
} else {
result[0] += 0.0005685989586112524;
}
}
}
} else {
result[0] += -0.0019097538918908877;
}
} else {
result[0] += 0.005573617843623437;
}
} else {
result[0] += -0.004055135849757142;
}
} else {
result[0] += 0.0007773290504021149;
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.07069116085767747359) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.06366499885916711288) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.06141884252429009178) ) ) {
result[0] += 0.0005055133926753684;
} else {
result[0] += -0.005151128787909172;
}
} else {
result[0] += 0.0025002823849660004;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08030999824404717879) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.07876037061214448409) ) ) {
result[0] += -0.0009125993607814819;
} else {
result[0] += -0.0062187071240336535;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08333553001284600692) ) ) {
result[0] += 0.005272711224340984;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.278263822197914179) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2600959837436676581) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2496072500944137851) ) ) {
result[0] += -0.0004461919380031345;
} else {
result[0] += -0.005270929950474965;
}
} else {
result[0] += 0.004004968236336329;
}
} else {
result[0] += -0.0011079947827888257;
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.168042570352554349) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0449199229478836129) ) ) {
result[0] += 0.0002515095992412428;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08342583477497102218) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07041641697287560897) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05908368900418282249) ) ) {
result[0] += -0.0006797221936059532;
} else {
result[0] += 0.00029531317266491894;
}
} else {
result[0] += -0.0016160932442435296;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08473121747374535995) ) ) {
result[0] += 0.0012699451974549447;
} else {
result[0] += -0.0003312785639770116;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2466135844588280002) ) ) {
result[0] += -0.0010686200681879945;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2752702832221985418) ) ) {
result[0] += -0.002237018873287118;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2937675714492798407) ) ) {
result[0] += -0.00042538424842702884;
} else {
result[0] += -0.0013833233995946275;
}
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3442755192518234808) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1830966025590896884) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01015182444825768644) ) ) {
result[0] += 0.0017290751100129656;
} else {
result[0] += 0.001177942289711682;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1948144659399986545) ) ) {
result[0] += -0.000997659965973723;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2065884545445442477) ) ) {
result[0] += 0.0018110278751561325;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2356684133410454074) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2291859909892082492) ) ) {
result[0] += 0.0003832358649936151;
} else {
result[0] += -0.0005315380579536884;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2460185214877128879) ) ) {
result[0] += 0.0012495644534397362;
} else {
result[0] += 0.00047740978728027394;
}
}
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5053712725639344372) ) ) {
result[0] += -0.00014859949400856836;
} else {
result[0] += -0.00036544040458197754;
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1111198216676712175) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08993180096149445968) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.082391776144504561) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0590298809111118386) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05280500091612339714) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0456131510436534951) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04301756434142590263) ) ) {
result[0] += -0.0001323543921673297;
} else {
result[0] += 0.012165041661313818;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04665049910545349815) ) ) {
result[0] += -0.010179495935041744;
} else {
result[0] += 0.0007875333491229771;
}
}
} else {
result[0] += 0.0045280503134140304;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06507489830255509811) ) ) {
result[0] += -0.005808688149160634;
} else {
result[0] += 0.0002038079832475551;
}
}
} else {
result[0] += 0.004306520206263681;
}
} else {
result[0] += -0.0038195996528219327;
}
} else {
result[0] += 0.0009400553032691864;
}
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01673966273665428509) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01324707036837935621) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.009806980378925802058) ) ) {
result[0] += 0.0004081397844042479;
} else {
result[0] += -0.0014788580544215317;
}
} else {
result[0] += 0.002211138003530641;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.02751688845455646862) ) ) {
result[0] += -0.001068660226348533;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.03037500008940697063) ) ) {
result[0] += 0.0032544114162482356;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.03794138133525849083) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.03500000014901161888) ) ) {
result[0] += 0.0002790302270032717;
} else {
result[0] += -0.003697747731353532;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04135572724044323661) ) ) {
result[0] += 0.0036395128332162435;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2056069672107696811) ) ) {
result[0] += -3.0785656736767603e-07;
} else {
result[0] += -0.000491245518554967;
}
}
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.168042570352554349) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01681880746036768307) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01470164489001035864) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.005111805861815811071) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.002031050040386617617) ) ) {
result[0] += 0.00011754011364337341;
} else {
result[0] += -0.0005076921097256051;
}
} else {
result[0] += 0.0004922526945549666;
}
} else {
result[0] += 0.0019630052235284396;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03626147285103798606) ) ) {
result[0] += -0.0005348538273356951;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04607487656176090934) ) ) {
result[0] += 0.0005688441528201616;
} else {
result[0] += -0.00020209974023932566;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1774963065981865207) ) ) {
result[0] += -0.0011779548755499315;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1847800388932228366) ) ) {
result[0] += 0.0010969434989549752;
} else {
result[0] += -0.0005985856621279333;
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3477886170148850042) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1830966025590896884) ) ) {
result[0] += 0.0005199730485635778;
} else {
result[0] += 0.00020777665543548105;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3686234503984451849) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3610567003488541205) ) ) {
result[0] += 4.906804296849658e-05;
} else {
result[0] += -0.0010074514036725833;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3818270564079285223) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3761706203222275335) ) ) {
result[0] += 0.001572512659432383;
} else {
result[0] += 0.0006773457375570266;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4130688160657883246) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4056050032377243597) ) ) {
result[0] += -0.00024033691466317204;
} else {
result[0] += -0.001100301031026293;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4231899976730347235) ) ) {
result[0] += 0.0006533141499812123;
} else {
result[0] += -0.0001466300713171687;
}
}
}
}
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0003332060005050153082) ) ) {
result[0] += -0.00028253414139205814;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0006899999862071127784) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0004927301197312773358) ) ) {
result[0] += 0.0005076356175242122;
} else {
result[0] += 0.0024215461772950386;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0008717679593246431243) ) ) {
result[0] += -0.0017795678437374544;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001919361762702465274) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001527974673081189611) ) ) {
result[0] += 0.0004782534123205551;
} else {
result[0] += 0.003193950685911161;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.00239999999757856174) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.002134999958798289733) ) ) {
result[0] += -0.0039668055401237395;
} else {
result[0] += -0.0016129657484111432;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.007848754525184633082) ) ) {
result[0] += -0.00023898489703165707;
} else {
result[0] += 0.0001885454213686397;
}
}
}
}
}
}
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)1.00000001800250948e-35) ) ) {
result[0] += 0.0006112982141252884;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.003729999996721744971) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.002613340970128775077) ) ) {
result[0] += -0.0002483712096095949;
} else {
result[0] += -0.0019697724971897324;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.00560041377320885745) ) ) {
result[0] += 0.0020968483793931737;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.008161221630871297664) ) ) {
result[0] += -0.0008981633474513355;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01586499996483326305) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01324707036837935621) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01267984835430979902) ) ) {
result[0] += 0.0002757384067628344;
} else {
result[0] += -0.0014575171746849921;
}
} else {
result[0] += 0.001443175116415273;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.02751688845455646862) ) ) {
result[0] += -0.0004495794581959106;
} else {
result[0] += -2.7485451845223304e-05;
}
}
}
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05940086208283901908) ) ) {
result[0] += 0.000119422698529127;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.06366499885916711288) ) ) {
result[0] += -0.0019555064566779295;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.06542531028389932113) ) ) {
result[0] += 0.002248106254817418;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1848830804228782931) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1766298860311508456) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1689293161034584323) ) ) {
result[0] += -2.2600584215198805e-05;
} else {
result[0] += -0.00288205747881254;
}
} else {
result[0] += -0.007349882189311825;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1952918767929077426) ) ) {
result[0] += 0.0051937804257356805;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2182910814881325046) ) ) {
result[0] += -0.0024028896297557593;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2237751260399818698) ) ) {
result[0] += 0.0030207504876222854;
} else {
result[0] += -6.087729954792846e-05;
}
}
}
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1737670302391052524) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01790972705930471767) ) ) {
result[0] += 5.750223154918096e-05;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02958852145820856441) ) ) {
result[0] += -0.00040715920412539246;
} else {
result[0] += -1.4827134286513887e-05;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1774963065981865207) ) ) {
result[0] += -0.001029685107309947;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2083701640367508212) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.200857087969779996) ) ) {
result[0] += -0.00010765421067157167;
} else {
result[0] += 0.0007732856162375913;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2176559939980507175) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2154931128025055209) ) ) {
result[0] += -0.0004164824376178995;
} else {
result[0] += -0.0017239352615169698;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2251178324222564975) ) ) {
result[0] += 0.0012474529545157098;
} else {
result[0] += -0.0003063224214199381;
}
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1111198216676712175) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01833107601851225246) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01650086976587772716) ) ) {
result[0] += -3.125425983245082e-05;
} else {
result[0] += 0.0032484013104148363;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02278447616845369686) ) ) {
result[0] += -0.002145804361635281;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02697248943150043834) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02588366344571113933) ) ) {
result[0] += 0.0010013791139743624;
} else {
result[0] += 0.004139039053979073;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03107160422950983394) ) ) {
result[0] += -0.0045093010904127045;
} else {
result[0] += -3.1031233309516477e-05;
}
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1382920518517494479) ) ) {
result[0] += 0.0022759678551760253;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1472458913922310153) ) ) {
result[0] += -0.00407010525623503;
} else {
result[0] += 0.00032470602010785003;
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3442755192518234808) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02063841931521892895) ) ) {
result[0] += 0.0004266378619599682;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3181989490985870916) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3113841265439987738) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3010502606630325872) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2942100167274475653) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07071385160088540511) ) ) {
result[0] += -0.00013622354108228657;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1011161468923092027) ) ) {
result[0] += 0.0007796086027233304;
} else {
result[0] += 9.60909462797187e-05;
}
}
} else {
result[0] += -0.0008575983780064034;
}
} else {
result[0] += 0.0005596595229993909;
}
} else {
result[0] += -0.0007838711250877502;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3283394128084183294) ) ) {
result[0] += 0.0010085501808653418;
} else {
result[0] += 0.00012522709565840836;
}
}
}
} else {
result[0] += -5.61630029242087e-05;
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)1.00000001800250948e-35) ) ) {
result[0] += -0.00014878821721639075;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0002142957237083465132) ) ) {
result[0] += 0.0004843391260833958;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0003332060005050153082) ) ) {
result[0] += -0.0006864555828672435;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0006899999862071127784) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0005517348181456328523) ) ) {
result[0] += 0.0002076547703507698;
} else {
result[0] += 0.0013307417645926406;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0007715264218859375607) ) ) {
result[0] += -0.0011538169055980128;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001919361762702465274) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.00125291541917249582) ) ) {
result[0] += -0.00018369706174445653;
} else {
result[0] += 0.0011150895373380437;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.003044392797164619403) ) ) {
result[0] += -0.0007838852575450011;
} else {
result[0] += 5.5131264128308605e-05;
}
}
}
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0590298809111118386) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05504542216658592918) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0456131510436534951) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04301756434142590263) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03945785760879517295) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03548000007867813804) ) ) {
result[0] += -3.658175034681371e-07;
} else {
result[0] += 0.0013087346518158975;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04048747010529041984) ) ) {
result[0] += -0.0040048333399703125;
} else {
result[0] += 0.0010339771653136245;
}
}
} else {
result[0] += 0.004935744526514764;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04665049910545349815) ) ) {
result[0] += -0.004218718003427896;
} else {
result[0] += 0.00024358826583042976;
}
}
} else {
result[0] += 0.003719699314896851;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06138718873262406089) ) ) {
result[0] += -0.0038745852744844003;
} else {
result[0] += -2.8659030206131265e-05;
}
}
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0003367769386386499351) ) ) {
result[0] += 0.00022071581128062465;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.003729999996721744971) ) ) {
result[0] += -0.0004610119660839172;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.004848045529797674093) ) ) {
result[0] += 0.0010492661048717672;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1474695652723312655) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1440722495317459384) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1345550045371055881) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1240226253867149492) ) ) {
result[0] += -3.6550718381163306e-05;
} else {
result[0] += 0.001617882602282493;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1380935907363891879) ) ) {
result[0] += -0.0032811424426180446;
} else {
result[0] += 0.0003166477283915397;
}
}
} else {
result[0] += -0.005326415143061009;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1510057076811790744) ) ) {
result[0] += 0.004800083791044966;
} else {
result[0] += -2.9043094072278565e-05;
}
}
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.07514151930809022384) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.07247045636177064376) ) ) {
result[0] += 3.321141440047216e-05;
} else {
result[0] += 0.002587523233988868;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08030999824404717879) ) ) {
result[0] += -0.002173450623756272;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08333553001284600692) ) ) {
result[0] += 0.0022404028441766434;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0984365195035934587) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.09325863420963288741) ) ) {
result[0] += 6.538468052841053e-05;
} else {
result[0] += -0.005609747923237872;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1012142412364483018) ) ) {
result[0] += 0.004517593907813231;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1076472811400890489) ) ) {
result[0] += -0.002076822016188865;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1094967909157276292) ) ) {
result[0] += 0.005000085867875484;
} else {
result[0] += -6.73609681790166e-05;
}
}
}
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1077643185853958269) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09541687741875649886) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07319084182381631332) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05908368900418282249) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04607487656176090934) ) ) {
result[0] += 3.209680791267586e-05;
} else {
result[0] += -0.0003993690536571125;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06173000112175942161) ) ) {
result[0] += 0.0010879427542178225;
} else {
result[0] += 8.466456543374079e-05;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08342583477497102218) ) ) {
result[0] += -0.0011601198232298114;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08473121747374535995) ) ) {
result[0] += 0.000667516271267136;
} else {
result[0] += -0.0005094448824525603;
}
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1046063378453254838) ) ) {
result[0] += 0.0010163272310819594;
} else {
result[0] += 0.00022146389501358498;
}
}
} else {
result[0] += -0.00015752567038203666;
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01042352197691798384) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.009870000183582307643) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.006254999898374081525) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.005914724897593260679) ) ) {
result[0] += 9.604869766233055e-06;
} else {
result[0] += 0.0037757883505695105;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.006616734666749835882) ) ) {
result[0] += -0.003004645721721418;
} else {
result[0] += 0.0002421009148453073;
}
}
} else {
result[0] += 0.003933314770519575;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01184304943308234388) ) ) {
result[0] += -0.0033993364230496055;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01391362026333809072) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01333455415442586119) ) ) {
result[0] += 0.00017184927700734852;
} else {
result[0] += 0.002971654704676547;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01434429083019495184) ) ) {
result[0] += -0.0020852988452216693;
} else {
result[0] += -4.824468957209783e-06;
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
