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
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09145575016736985641) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03051009587943554272) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01343774609267711813) ) ) {
result[0] += -0.10824942239781069;
} else {
result[0] += -0.07870676113612934;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05738257430493832328) ) ) {
result[0] += -0.04946038247681653;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07358446717262269454) ) ) {
result[0] += -0.020062242716155518;
} else {
result[0] += 0.010944175800177862;
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1836600005626678744) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1358158290386200229) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1166174560785293718) ) ) {
result[0] += 0.04609359056680975;
} else {
result[0] += 0.07721295106611158;
}
} else {
result[0] += 0.11598438700723615;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2577598690986633856) ) ) {
result[0] += 0.14523682691252437;
} else {
result[0] += 0.18494691821269088;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.103760000318288817) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0320050008594989846) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.003934999927878380689) ) ) {
result[0] += 0.07532537802542194;
} else {
result[0] += 0.06220973933371725;
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.06841873377561570602) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04901864565908909538) ) ) {
result[0] += 0.04570620385547738;
} else {
result[0] += 0.02949874423147188;
}
} else {
result[0] += 0.01279617947301213;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1605314165353775302) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1345791518688202182) ) ) {
result[0] += -0.014997771113219982;
} else {
result[0] += -0.034191215438257115;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1812197938561439792) ) ) {
result[0] += -0.05659944975818946;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.3777778148651123602) ) ) {
result[0] += -0.07272245496914458;
} else {
result[0] += -0.07809640199629435;
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09865680709481240707) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03013117238879204143) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00720098312012851325) ) ) {
result[0] += 0.043354538459232476;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01372740976512432272) ) ) {
result[0] += 0.03489280253459011;
} else {
result[0] += 0.026516019999685333;
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06583130732178689437) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04367809742689133384) ) ) {
result[0] += 0.011266622330683361;
} else {
result[0] += -0.0027731967938069576;
}
} else {
result[0] += -0.028093448053445956;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1586993113160133639) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1275939121842384616) ) ) {
result[0] += -0.056385760832218974;
} else {
result[0] += -0.08528931397581739;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1856235489249229709) ) ) {
result[0] += -0.10807269816246486;
} else {
result[0] += -0.13500335729436946;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1058729104697704454) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0420000012964010308) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.004891396034508944425) ) ) {
result[0] += -0.051477080370854335;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02522499952465296139) ) ) {
result[0] += -0.0410390152506004;
} else {
result[0] += -0.03058186467761751;
}
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07172337919473649459) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05064000003039837577) ) ) {
result[0] += -0.021494150181544575;
} else {
result[0] += -0.009916790951451211;
}
} else {
result[0] += 0.0023713519442574403;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.214261054992675809) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1492099687457084933) ) ) {
result[0] += 0.026333020347233747;
} else {
result[0] += 0.04497704843010069;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2829088270664215643) ) ) {
result[0] += 0.0610795617077811;
} else {
result[0] += 0.07068485942553704;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02308603003621101726) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.005885333288460970792) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002149364911019802527) ) ) {
result[0] += -0.03366687491590976;
} else {
result[0] += -0.022104807232135783;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0104252588935196417) ) ) {
result[0] += -0.006685026140337729;
} else {
result[0] += 0.008892125086080952;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0769356340169906755) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04046771116554737785) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02727392315864563335) ) ) {
result[0] += 0.019701354868302566;
} else {
result[0] += 0.030923633190641203;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05506681278347969749) ) ) {
result[0] += 0.04364051983962803;
} else {
result[0] += 0.05616417224749826;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1200409084558487077) ) ) {
result[0] += 0.06536522921838574;
} else {
result[0] += 0.08404296775762528;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.09327363595366479354) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01975247170776129116) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01273209648206830198) ) ) {
result[0] += 0.02975492671164812;
} else {
result[0] += 0.02534126845884475;
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.07288248091936112838) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04370500147342682579) ) ) {
result[0] += 0.018888873124465775;
} else {
result[0] += 0.01322887238118708;
}
} else {
result[0] += 0.004768027689047692;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1721762716770172397) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1211585588753223558) ) ) {
result[0] += -0.0017436031681703568;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1507095545530319491) ) ) {
result[0] += -0.011682412625078631;
} else {
result[0] += -0.018091848922188427;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1965050026774406711) ) ) {
result[0] += -0.02346351934382278;
} else {
result[0] += -0.030108402678028598;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08174813166260720687) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02254020236432552685) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.002145000034943223433) ) ) {
result[0] += 0.01839778495478696;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01869326550513506283) ) ) {
result[0] += 0.014212423706106612;
} else {
result[0] += 0.009869114377038676;
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05187167227268219688) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03859500028192997673) ) ) {
result[0] += 0.006706485449037319;
} else {
result[0] += 0.0022988334233923526;
}
} else {
result[0] += -0.0061232348415084055;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1467382982373237887) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1102162189781665941) ) ) {
result[0] += -0.016511748569946184;
} else {
result[0] += -0.028598626477857308;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1802319288253784457) ) ) {
result[0] += -0.04133080318888869;
} else {
result[0] += -0.053659321329907146;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1081851422786712785) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04359633103013039329) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02009499911218881954) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.003094281069934368567) ) ) {
result[0] += -0.020904196620856123;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01343774609267711813) ) ) {
result[0] += -0.015194118439501896;
} else {
result[0] += -0.020475554452930072;
}
}
} else {
result[0] += -0.012679304831634184;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0811615064740181108) ) ) {
result[0] += -0.004413845727419312;
} else {
result[0] += 0.0029440449066103504;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2262449562549591342) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1265248060226440707) ) ) {
result[0] += 0.0058600128616870285;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1648430749773979465) ) ) {
result[0] += 0.013979163152236436;
} else {
result[0] += 0.018767994193451362;
}
}
} else {
result[0] += 0.027700857935180446;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01960254460573196758) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.004025378031656146917) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0004929234273731709611) ) ) {
result[0] += -0.014406438426279693;
} else {
result[0] += -0.01075365373128908;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.007734538754448295507) ) ) {
result[0] += -0.005360790644519866;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0154508217237889784) ) ) {
result[0] += 0.00046103112435330395;
} else {
result[0] += 0.004902368855675318;
}
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09111895784735681014) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03690499998629093864) ) ) {
result[0] += 0.009132234397710952;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04662206582725048759) ) ) {
result[0] += 0.01646687516838907;
} else {
result[0] += 0.02144114518752361;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.14418760687112811) ) ) {
result[0] += 0.02854501283892949;
} else {
result[0] += 0.03420190288730266;
}
}
}
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08454044535756112533) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.02363499999046326031) ) ) {
result[0] += 0.01163353176133053;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05664330348372460106) ) ) {
result[0] += 0.006910923366694286;
} else {
result[0] += 0.004474864295189674;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.176310002803802518) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1255238428711891452) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.103760000318288817) ) ) {
result[0] += -0.003679111924621111;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1074730120599270006) ) ) {
result[0] += 0.004953941540456567;
} else {
result[0] += -0.0013860481376381285;
}
}
} else {
result[0] += -0.005904587943372441;
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.3777778148651123602) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1965050026774406711) ) ) {
result[0] += -0.009308830697217425;
} else {
result[0] += -0.012966760923334143;
}
} else {
result[0] += -0.010592066057920018;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08509175106883050399) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02539000008255243648) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.003772644675336778598) ) ) {
result[0] += 0.0073116663245309;
} else {
result[0] += 0.005263934443962023;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05730398185551167228) ) ) {
result[0] += 0.0013671724953821936;
} else {
result[0] += -0.0033988565960910715;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1622216627001762668) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1395129784941673556) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1181450411677360673) ) ) {
result[0] += -0.008044327842279908;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1275939121842384616) ) ) {
result[0] += -0.014386592464010615;
} else {
result[0] += -0.00830434568558313;
}
}
} else {
result[0] += -0.014542371189984136;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1725844442844391147) ) ) {
result[0] += -0.01612616703920107;
} else {
result[0] += -0.021530097091353628;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1227710582315921922) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04684671014547348716) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.007244575070217252645) ) ) {
result[0] += -0.008295215465578832;
} else {
result[0] += -0.005478760180328179;
}
} else {
result[0] += -0.00021087635619485248;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2010598927736282626) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1836600005626678744) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1673099994659424106) ) ) {
result[0] += 0.005460391933908982;
} else {
result[0] += 0.01157493685969284;
}
} else {
result[0] += 0.0021549794195594787;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2935629338026047308) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2577598690986633856) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2417766153812408725) ) ) {
result[0] += 0.009434796385776106;
} else {
result[0] += 0.01532829651422354;
}
} else {
result[0] += 0.004709899454490048;
}
} else {
result[0] += 0.012028882014293977;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03233366087079048851) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.004692086484283209714) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0009815664961934091829) ) ) {
result[0] += -0.005779818700971278;
} else {
result[0] += -0.0035550565148513335;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01415349310263991529) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.008180000353604556865) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.005885333288460970792) ) ) {
result[0] += 9.294934685520864e-05;
} else {
result[0] += -0.0032846004959426072;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0104252588935196417) ) ) {
result[0] += 0.0028597602473614575;
} else {
result[0] += -0.0018246729233344487;
}
}
} else {
result[0] += 0.002161253985814592;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09868843108415605025) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04561500065028668144) ) ) {
result[0] += 0.006397505702631311;
} else {
result[0] += 0.008509508484597802;
}
} else {
result[0] += 0.013487571723721569;
}
}
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0883832760155201097) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01591975800693035473) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.003934999927878380689) ) ) {
result[0] += 0.004521960741621881;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.005717172520235181722) ) ) {
result[0] += 0.008747890862739749;
} else {
result[0] += 0.005339058238193681;
}
}
} else {
result[0] += 0.002366832075884695;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1452850028872490207) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.103760000318288817) ) ) {
result[0] += -0.0029047873624889497;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1132802665233612199) ) ) {
result[0] += 0.00218104612204251;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1345791518688202182) ) ) {
result[0] += -0.0020401991469183923;
} else {
result[0] += 0.0009312949142025032;
}
}
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.3777778148651123602) ) ) {
result[0] += -0.004972167784540795;
} else {
result[0] += -0.003954272164007885;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07864479720592500167) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01688307709991932262) ) ) {
result[0] += 0.0028484187692649986;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04914000071585179069) ) ) {
result[0] += 0.0007192253325458549;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06583130732178689437) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06066821701824665763) ) ) {
result[0] += -0.0007758265515742799;
} else {
result[0] += -0.004795539088495615;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07157550752162934737) ) ) {
result[0] += 0.005329971955761075;
} else {
result[0] += 0.0001001360289815797;
}
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1622216627001762668) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1341441497206688205) ) ) {
result[0] += -0.0035557836706787403;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1586993113160133639) ) ) {
result[0] += -0.007014541273523088;
} else {
result[0] += -0.0014657661244072777;
}
}
} else {
result[0] += -0.008608266259913091;
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09954908862710000472) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03799000009894371727) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03051009587943554272) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02280500065535307277) ) ) {
result[0] += -0.0031094592805702395;
} else {
result[0] += 0.0006389549608598371;
}
} else {
result[0] += -0.00659015862082856;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09145575016736985641) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08533291146159173446) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07358446717262269454) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06573344022035600143) ) ) {
result[0] += -0.0009026529526877758;
} else {
result[0] += 0.005746983209695573;
}
} else {
result[0] += -0.004586431575238849;
}
} else {
result[0] += 0.005744765659221143;
}
} else {
result[0] += -0.004768091497653864;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.19286324083805087) ) ) {
result[0] += 0.0019391864392278245;
} else {
result[0] += 0.004350483826991422;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03376920521259308555) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.00322741176933050199) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)8.283718489110471173e-05) ) ) {
result[0] += -0.0025541081433405584;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002149364911019802527) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.001565046492032706954) ) ) {
result[0] += -0.001775469680370815;
} else {
result[0] += 0.0007378898483406382;
}
} else {
result[0] += -0.0032427267012348497;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01798500027507543911) ) ) {
result[0] += -0.0003169798524463463;
} else {
result[0] += 0.0011852813388313018;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1333785057067871371) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06483350321650506454) ) ) {
result[0] += 0.002777173443679078;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1200409084558487077) ) ) {
result[0] += 0.004527794857787667;
} else {
result[0] += 0.0007513538897578697;
}
}
} else {
result[0] += 0.005648054409651093;
}
}
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0803750827908516069) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01005384232848882849) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.003934999927878380689) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.001799565216060728052) ) ) {
result[0] += 0.0020302147015809225;
} else {
result[0] += 8.531795120795848e-05;
}
} else {
result[0] += 0.003276335174459498;
}
} else {
result[0] += 0.0011586104006833546;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1902577877044678012) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1605314165353775302) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1555849984288215915) ) ) {
result[0] += -0.0005932552404618456;
} else {
result[0] += -0.0063881841627682154;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1643981561064720431) ) ) {
result[0] += 0.0042151742940002524;
} else {
result[0] += -2.2762812780266132e-05;
}
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.3777778148651123602) ) ) {
result[0] += -0.0024946057762733893;
} else {
result[0] += -0.0014574107919744076;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07288129255175591903) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.009913514833897353953) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00720098312012851325) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0005250000103842468154) ) ) {
result[0] += 0.0014676105169258108;
} else {
result[0] += 0.0006837113430522296;
}
} else {
result[0] += 0.002541988116271547;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06583130732178689437) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06277194991707803207) ) ) {
result[0] += 0.0001981788431396926;
} else {
result[0] += -0.003308736691381641;
}
} else {
result[0] += 0.0018723618387778977;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1725844442844391147) ) ) {
result[0] += -0.0015822952263104505;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1856235489249229709) ) ) {
result[0] += -0.00583611848680552;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1955105289816856662) ) ) {
result[0] += 0.003422919255570057;
} else {
result[0] += -0.0036666812928775132;
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1454649344086647311) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1358158290386200229) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1300627589225769321) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0006621564098168165576) ) ) {
result[0] += -0.00229552805139079;
} else {
result[0] += -0.00048422373783024643;
}
} else {
result[0] += 0.007138824925888541;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1393586397171020785) ) ) {
result[0] += -0.009072411391080344;
} else {
result[0] += -0.0020209194709035205;
}
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.3081829100847244818) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2577598690986633856) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.246390096843242673) ) ) {
result[0] += 0.0013938107820535928;
} else {
result[0] += 0.0058724870103205006;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2747207880020142157) ) ) {
result[0] += -0.003664102964307858;
} else {
result[0] += 0.0015704425349236425;
}
}
} else {
result[0] += 0.0023382793326727886;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03376920521259308555) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.009211875498294832057) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.001129999989643693187) ) ) {
result[0] += -0.0009831917565602166;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.005885333288460970792) ) ) {
result[0] += -0.00024274095825667244;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.006563948467373848829) ) ) {
result[0] += -0.002848101049997776;
} else {
result[0] += -0.000509935585742984;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0104252588935196417) ) ) {
result[0] += 0.0026123903075057284;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01286480668932199652) ) ) {
result[0] += -0.0013069101603938344;
} else {
result[0] += 0.00035673831567545176;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1098971292376518388) ) ) {
result[0] += 0.0012113080829344472;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1200409084558487077) ) ) {
result[0] += 0.005252049859520954;
} else {
result[0] += 0.0021760017972797785;
}
}
}
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05931150913238526085) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04901864565908909538) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04024499841034413078) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0320050008594989846) ) ) {
result[0] += 0.0006566691999882105;
} else {
result[0] += 0.0026851946371756245;
}
} else {
result[0] += -0.0016901732371303708;
}
} else {
result[0] += 0.002226406532789764;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1414714902639389316) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.06841873377561570602) ) ) {
result[0] += -0.0024134602839492596;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1345791518688202182) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1302391439676285068) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0772792696952819963) ) ) {
result[0] += 0.00205751843166263;
} else {
result[0] += -8.899126685447611e-05;
}
} else {
result[0] += -0.0033167653434608676;
}
} else {
result[0] += 0.0022793131800398652;
}
}
} else {
result[0] += -0.0007841150420454989;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1128154806792736192) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02151419501751661648) ) ) {
result[0] += 0.000516599401134436;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09865680709481240707) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09218569472432137923) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03013117238879204143) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02781623601913452495) ) ) {
result[0] += -0.000666360761311386;
} else {
result[0] += -0.0027614452465145847;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03477025218307972648) ) ) {
result[0] += 0.0029340618965257095;
} else {
result[0] += -0.00025752410918565674;
}
}
} else {
result[0] += -0.0067147256221892744;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1056184023618698259) ) ) {
result[0] += 0.004053935033584572;
} else {
result[0] += 0.0006512088411363472;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1275939121842384616) ) ) {
result[0] += -0.002564619353410415;
} else {
result[0] += -0.001185703641477156;
}
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03643137216567993858) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03051009587943554272) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02878040168434381832) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01343774609267711813) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01169300265610218222) ) ) {
result[0] += -0.0005090633244977614;
} else {
result[0] += 0.005561844370844614;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01693551801145077099) ) ) {
result[0] += -0.005107319282113583;
} else {
result[0] += -0.0004434428855295755;
}
}
} else {
result[0] += 0.0033506455686850437;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03286396712064743736) ) ) {
result[0] += -0.006927674093889272;
} else {
result[0] += -0.002275807685697934;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05738257430493832328) ) ) {
result[0] += 0.0012549447988390754;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06194223277270794609) ) ) {
result[0] += -0.006552873652291892;
} else {
result[0] += 0.0005389172640099648;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01711884327232838024) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.003100088681094348864) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002149364911019802527) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.001388437172863632657) ) ) {
result[0] += -0.00041157289968215757;
} else {
result[0] += 0.00043391934228296234;
}
} else {
result[0] += -0.00130065748115445;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0154508217237889784) ) ) {
result[0] += 7.300208460238848e-05;
} else {
result[0] += -0.0009940942737542218;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1559187993407249728) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02308603003621101726) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02162625081837177624) ) ) {
result[0] += 0.0005433356257888324;
} else {
result[0] += 0.0032082727096736903;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02462500054389238704) ) ) {
result[0] += -0.0017504113025367857;
} else {
result[0] += 0.00037907618904603767;
}
}
} else {
result[0] += 0.0010740166181698201;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1395129784941673556) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1275939121842384616) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1230091527104377885) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.005142477108165622625) ) ) {
result[0] += 0.00025396240553044147;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00720098312012851325) ) ) {
result[0] += -0.0007379654068281509;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.008418050594627858943) ) ) {
result[0] += 0.0012351234110381712;
} else {
result[0] += 4.1632457486958524e-05;
}
}
}
} else {
result[0] += -0.0036390548309511933;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1319651380181312839) ) ) {
result[0] += 0.004214188883293475;
} else {
result[0] += 0.0009189572822664157;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1586993113160133639) ) ) {
result[0] += -0.0019000436769386266;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1622216627001762668) ) ) {
result[0] += 0.0013387533632595206;
} else {
result[0] += -0.0007842222362895962;
}
}
}
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.02507279440760612835) ) ) {
result[0] += 0.0003942633351304354;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0320050008594989846) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.02947418298572302212) ) ) {
result[0] += -0.0009519137480508667;
} else {
result[0] += -0.0037880505810384277;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.03516549989581108787) ) ) {
result[0] += 0.0026923325677609042;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1902577877044678012) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1812197938561439792) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.176310002803802518) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1605314165353775302) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1414714902639389316) ) ) {
result[0] += -2.708592047993869e-05;
} else {
result[0] += -0.0012979337224728624;
}
} else {
result[0] += 0.0008998619857744703;
}
} else {
result[0] += -0.002152630458000145;
}
} else {
result[0] += 0.0020112881523932542;
}
} else {
result[0] += -0.00037382751147370494;
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.141916498541831998) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1358158290386200229) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1333199962973594943) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1166174560785293718) ) ) {
result[0] += -0.00010723766222414705;
} else {
result[0] += -0.001197718635216679;
}
} else {
result[0] += 0.00479573386575076;
}
} else {
result[0] += -0.003784191910548115;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1836600005626678744) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1731595993041992465) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1492099687457084933) ) ) {
result[0] += 0.0021384578294976033;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1544464379549026767) ) ) {
result[0] += -0.0027568570357224026;
} else {
result[0] += 0.0009116668303526736;
}
}
} else {
result[0] += 0.0046069976178088655;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.19286324083805087) ) ) {
result[0] += -0.003019189206854987;
} else {
result[0] += 0.0004065259924800915;
}
}
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0003332060005050153082) ) ) {
result[0] += -0.0006232223789809241;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.004891396034508944425) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001634022046346217611) ) ) {
result[0] += 0.0001042068937303851;
} else {
result[0] += 0.001227122019682869;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.00665345252491533843) ) ) {
result[0] += -0.0027768482373716616;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01343774609267711813) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.009400000330060722178) ) ) {
result[0] += -0.0006565196652362533;
} else {
result[0] += 0.0020647653416206923;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01599034480750561107) ) ) {
result[0] += -0.0025418159400545973;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03545999899506569603) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03051009587943554272) ) ) {
result[0] += 6.760779850829289e-05;
} else {
result[0] += -0.0020862720670293206;
}
} else {
result[0] += 0.00015605965411337442;
}
}
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04374291747808457115) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04046771116554737785) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03899461589753628471) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0001928013371070847186) ) ) {
result[0] += -0.00023852080413927786;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0004929234273731709611) ) ) {
result[0] += 0.00040517994323888384;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002705767401494086222) ) ) {
result[0] += -0.00027856180890308577;
} else {
result[0] += 4.528561967654626e-05;
}
}
}
} else {
result[0] += 0.002304417948759912;
}
} else {
result[0] += -0.0034919037446553163;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05506681278347969749) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05137182399630547264) ) ) {
result[0] += 0.0004347247915611017;
} else {
result[0] += 0.003014819069811153;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06148704886436463096) ) ) {
result[0] += -0.002154455380386616;
} else {
result[0] += 0.00036710314975258086;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2049002051353454867) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1856235489249229709) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1725844442844391147) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1341441497206688205) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1275939121842384616) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1230091527104377885) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1102162189781665941) ) ) {
result[0] += 4.727916875431069e-05;
} else {
result[0] += 0.0008214504782885847;
}
} else {
result[0] += -0.0014885134194972986;
}
} else {
result[0] += 0.0014482184085762935;
}
} else {
result[0] += -0.0003838066485686115;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1802319288253784457) ) ) {
result[0] += -0.002230918592704256;
} else {
result[0] += -0.00042539907044666036;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1955105289816856662) ) ) {
result[0] += 0.0025921999573277872;
} else {
result[0] += 0.0009013416595189483;
}
}
} else {
result[0] += -0.00046887286411336;
}
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.009111663326621057338) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.003934999927878380689) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0005223116604611278664) ) ) {
result[0] += 0.0002451535944539713;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.003471427015028894381) ) ) {
result[0] += -0.00041617936646026196;
} else {
result[0] += -0.001610298156274713;
}
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.006911509903147817525) ) ) {
result[0] += 0.0016570926633391713;
} else {
result[0] += 0.000639687310963795;
}
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.3818029612302780706) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2183210775256157199) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.103760000318288817) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.09853027760982514816) ) ) {
result[0] += -4.705447084300511e-05;
} else {
result[0] += -0.0036747674934939287;
}
} else {
result[0] += 0.00012636567146136202;
}
} else {
result[0] += -0.0004110800595826078;
}
} else {
result[0] += 0.00014131156596845114;
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.3164275884628296454) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.214261054992675809) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2107862308621406833) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07938739657402039962) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07358446717262269454) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06853095442056657272) ) ) {
result[0] += -6.323393836453367e-05;
} else {
result[0] += 0.0035844695977731004;
}
} else {
result[0] += -0.005106425118570279;
}
} else {
result[0] += 0.00016832657204168247;
}
} else {
result[0] += 0.003548821356413151;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2342835441231727878) ) ) {
result[0] += -0.002299534787042817;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2577598690986633856) ) ) {
result[0] += 0.001247843282790553;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2675182074308395941) ) ) {
result[0] += -0.0038636712967738693;
} else {
result[0] += -0.00011182732416131216;
}
}
}
}
} else {
result[0] += 0.0003479043224986286;
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03635272569954395988) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03013117238879204143) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02694083098322153438) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01372740976512432272) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01232618978247046644) ) ) {
result[0] += 5.889016690772621e-05;
} else {
result[0] += -0.0019235685190090524;
}
} else {
result[0] += 0.00044322386439292087;
}
} else {
result[0] += -0.0011066343153613432;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03180633299052715995) ) ) {
result[0] += 0.002354567964132802;
} else {
result[0] += 0.0005598940807786534;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04367809742689133384) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04140000045299530723) ) ) {
result[0] += -0.0007438897132412687;
} else {
result[0] += -0.0027562149905084542;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04779484681785107353) ) ) {
result[0] += 0.0023700854877658586;
} else {
result[0] += -0.00015072842295528745;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03112910874187946667) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02727392315864563335) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02635771967470646251) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02308603003621101726) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02028515283018350948) ) ) {
result[0] += -5.533922803863382e-05;
} else {
result[0] += 0.0010245427599614985;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02543131541460752834) ) ) {
result[0] += -0.0007451903757714314;
} else {
result[0] += 0.00019169373086717973;
}
}
} else {
result[0] += 0.0014624824015338942;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03034039400517940868) ) ) {
result[0] += -0.002427005648692967;
} else {
result[0] += -0.0005522231556966676;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05506681278347969749) ) ) {
result[0] += 0.0003835999221836679;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06483350321650506454) ) ) {
result[0] += -0.0008255957116029158;
} else {
result[0] += 0.00020522865480026407;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1166150011122226854) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.103760000318288817) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.09853027760982514816) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05664330348372460106) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04901864565908909538) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.03821525163948536613) ) ) {
result[0] += 8.261173100877253e-05;
} else {
result[0] += -0.000829290714989836;
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05197912640869618156) ) ) {
result[0] += 0.0032790714262700927;
} else {
result[0] += 0.0005793489965239323;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.06841873377561570602) ) ) {
result[0] += -0.0010430541294501894;
} else {
result[0] += 0.0001777249565858958;
}
}
} else {
result[0] += -0.0014913587446027945;
}
} else {
result[0] += 0.0013733816713332716;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1211585588753223558) ) ) {
result[0] += -0.0016224927553161936;
} else {
result[0] += -6.794567177319015e-05;
}
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02763000037521124233) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02522499952465296139) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02408999949693680157) ) ) {
result[0] += -6.5160672304083e-05;
} else {
result[0] += 0.002338953841408589;
}
} else {
result[0] += -0.0015627428455102321;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03051009587943554272) ) ) {
result[0] += 0.0013621545660846763;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03404163010418415763) ) ) {
result[0] += -0.0013414375561909039;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05738257430493832328) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05360841006040573814) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04359633103013039329) ) ) {
result[0] += 0.0007305787576737942;
} else {
result[0] += -0.0009044043180326505;
}
} else {
result[0] += 0.00407186957429269;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05945868417620659568) ) ) {
result[0] += -0.004312728988288613;
} else {
result[0] += 1.2729802671050453e-05;
}
}
}
}
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0001505946056568064067) ) ) {
result[0] += -0.0002367839781294172;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.003094281069934368567) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001908786420244723775) ) ) {
result[0] += 0.0001451601734190356;
} else {
result[0] += 0.0013579465861588615;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.008404243271797897166) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.004891396034508944425) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.003744999994523823695) ) ) {
result[0] += -0.0007703180630906692;
} else {
result[0] += 0.0006425790349170903;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.005677731707692147169) ) ) {
result[0] += -0.0018922932961224254;
} else {
result[0] += -0.000489645106595262;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01343774609267711813) ) ) {
result[0] += 0.0008562866967913752;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01511492021381855184) ) ) {
result[0] += -0.0015376358464502466;
} else {
result[0] += 5.739153832943496e-06;
}
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02003668341785669674) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01372740976512432272) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01115499995648861105) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.002145000034943223433) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.001146268332377076366) ) ) {
result[0] += 4.902461574236091e-05;
} else {
result[0] += -0.0009460354972925817;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.004697143565863371763) ) ) {
result[0] += 0.0005710381315597516;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00720098312012851325) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.006325808819383383665) ) ) {
result[0] += 2.7519003265621376e-06;
} else {
result[0] += -0.0010384762983471991;
}
} else {
result[0] += 0.0002958467029589367;
}
}
}
} else {
result[0] += -0.0006817868130495774;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01523500028997659857) ) ) {
result[0] += 0.0015655184976483816;
} else {
result[0] += 0.0003462153858093903;
}
}
} else {
result[0] += -8.276346628564351e-05;
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.006875443970784545812) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.005885333288460970792) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.005274999886751175794) ) ) {
result[0] += -6.0603177684067474e-05;
} else {
result[0] += 0.0017227519004595997;
}
} else {
result[0] += -0.0011964018828514728;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.007734538754448295507) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.00723500014282763091) ) ) {
result[0] += 0.0004281598516388192;
} else {
result[0] += 0.0016948531131527782;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.009211875498294832057) ) ) {
result[0] += -0.0008041701251238081;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0104252588935196417) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.009905376471579076594) ) ) {
result[0] += 0.00030065055949302837;
} else {
result[0] += 0.002036024007788405;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01184082683175802404) ) ) {
result[0] += -0.0010494087249357659;
} else {
result[0] += 7.225864450828992e-05;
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
