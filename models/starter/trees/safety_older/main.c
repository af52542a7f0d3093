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
return 9;
}
const char* get_threshold_type(void) {
return "float64";
}
const char* get_leaf_output_type(void) {
return "float64";
}
void predict(union Entry* data, int pred_margin, double* result) {
unsigned int tmp;
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02625230047851801266) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00624694838188588706) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.001635903317946940877) ) ) {
result[0] += -0.19010365884959213;
} else {
result[0] += -0.14440985462568046;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01022574957460165197) ) ) {
result[0] += -0.08455796999360231;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.019586853682994846) ) ) {
result[0] += -0.023525136725234957;
} else {
result[0] += 0.01870780475725578;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08307492360472680526) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04079724103212357261) ) ) {
result[0] += 0.06451284591516329;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07156283408403397994) ) ) {
result[0] += 0.14280675994403141;
} else {
result[0] += 0.1910157808120476;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1053123958408832689) ) ) {
result[0] += 0.20798126541585713;
} else {
result[0] += 0.2859895689966505;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09318000078201295333) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04054113849997521141) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01874499954283237804) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.005600262898951769742) ) ) {
result[0] += 0.15763091659354464;
} else {
result[0] += 0.13792102271381737;
}
} else {
result[0] += 0.10626895441643494;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06493136286735536056) ) ) {
result[0] += 0.059335822654267276;
} else {
result[0] += 0.013911448291622512;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1671599969267845431) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.121079999953508391) ) ) {
result[0] += -0.047251553160961426;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.141714997589588193) ) ) {
result[0] += -0.09173658707274297;
} else {
result[0] += -0.13439281178692725;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2748294025659561712) ) ) {
result[0] += -0.18084108833483906;
} else {
result[0] += -0.22783278020743153;
}
}
}
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.08996214717626573043) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.03475334309041500785) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.01364499982446432287) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.00374176504556089683) ) ) {
result[0] += 0.08952663578339083;
} else {
result[0] += 0.07693237169455772;
}
} else {
result[0] += 0.046941551231398135;
}
} else {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.05736368708312512138) ) ) {
result[0] += 0.010749123464626711;
} else {
result[0] += -0.04381272919328906;
}
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1724508777260780612) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1326843872666359225) ) ) {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1119876690208912035) ) ) {
result[0] += -0.08867688074756225;
} else {
result[0] += -0.12390663239150361;
}
} else {
result[0] += -0.1780738908041953;
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1962553039193153659) ) ) {
result[0] += -0.24435493723798096;
} else {
result[0] += -0.26953683010053214;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3628204315900803167) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1145543418824672838) ) ) {
result[0] += -0.014696090332897161;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7004043161869050182) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06552250683307649093) ) ) {
result[0] += 0.04221610256001661;
} else {
result[0] += 0.0719331976892604;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3121258467435837347) ) ) {
result[0] += 0.02240898915002509;
} else {
result[0] += -0.06302501209500122;
}
}
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6527371704578400768) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4307772964239121039) ) ) {
result[0] += -0.06731017584714295;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6160558164119721569) ) ) {
result[0] += -0.17925984058337496;
} else {
result[0] += -0.13767785211124772;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4138016402721405584) ) ) {
result[0] += -0.16464615176952824;
} else {
result[0] += -0.27044922544633987;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0980505309998989244) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05886587500572205284) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.005575000075623393926) ) ) {
result[0] += 0.029898600981614565;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.005648187594488263998) ) ) {
result[0] += 0.004443485169741867;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.02817323617637157787) ) ) {
result[0] += 0.026338183597730328;
} else {
result[0] += 0.018240866992132336;
}
}
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08111510053277017074) ) ) {
result[0] += -0.033235557835105345;
} else {
result[0] += -0.0672311417319579;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1257791295647621432) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1090584918856620927) ) ) {
result[0] += -0.10455146324839006;
} else {
result[0] += -0.1354262609297527;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1477379724383354465) ) ) {
result[0] += -0.174775832108935;
} else {
result[0] += -0.21096905391039714;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03163140825927258232) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.004640614381060005102) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00274055288173258348) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0002529880293877795881) ) ) {
result[0] += -0.0564574554836748;
} else {
result[0] += -0.047921433146231145;
}
} else {
result[0] += -0.032306949055049994;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01285265898331999952) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.007856279611587526149) ) ) {
result[0] += -0.014435783064517142;
} else {
result[0] += -8.630794629870278e-05;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01798500027507543911) ) ) {
result[0] += 0.012292339782008412;
} else {
result[0] += 0.025491212391361394;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1139111071825027605) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05275000073015690544) ) ) {
result[0] += 0.06193500831191263;
} else {
result[0] += 0.09544330624387347;
}
} else {
result[0] += 0.1339667340767027;
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1075900010764598985) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03376956097781658866) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.00960009032860398466) ) ) {
result[0] += 0.06295930376504005;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02848114259541035045) ) ) {
result[0] += 0.05110754990244272;
} else {
result[0] += 0.03743014584246079;
}
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07855999842286111312) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05096703395247460106) ) ) {
result[0] += 0.030049437089159303;
} else {
result[0] += 0.014463110643344962;
}
} else {
result[0] += -0.007497340689240125;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.213534213602542905) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1314154043793678561) ) ) {
result[0] += -0.03293526040922318;
} else {
result[0] += -0.05187940930167987;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2320923954248428622) ) ) {
result[0] += -0.07087868190553438;
} else {
result[0] += -0.09055532952941214;
}
}
}
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.07924616336822511153) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.02603434026241302837) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.008344999980181457347) ) ) {
result[0] += 0.03494986604112393;
} else {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.01864015217870474209) ) ) {
result[0] += 0.028436072212592284;
} else {
result[0] += 0.019182971849740826;
}
}
} else {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.04778228886425495842) ) ) {
result[0] += 0.008879850222905885;
} else {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.06729499995708466964) ) ) {
result[0] += -0.0024476194543653924;
} else {
result[0] += -0.015064053596982445;
}
}
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1471356600522995273) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1185733862221241136) ) ) {
result[0] += -0.038611518675776925;
} else {
result[0] += -0.05654246444326368;
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1802586838603019992) ) ) {
result[0] += -0.08770066738188433;
} else {
result[0] += -0.10688223993121136;
}
}
}
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.03902136534452439048) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.009314999915659429378) ) ) {
result[0] += -0.05671468914369483;
} else {
result[0] += -0.03130702355874527;
}
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.4490338265895844061) ) ) {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.07306061685085298019) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.05401309393346310356) ) ) {
result[0] += 0.00032930206379735034;
} else {
result[0] += 0.020978496676587383;
}
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.371995434165000971) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3218342065811157782) ) ) {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.08841606602072717147) ) ) {
result[0] += 0.03856167483277815;
} else {
result[0] += 0.060308095317696604;
}
} else {
result[0] += 0.04416548322065514;
}
} else {
result[0] += 0.02233465058234033;
}
}
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.5575156807899476208) ) ) {
result[0] += -0.02004850950912136;
} else {
result[0] += -0.05563249893520086;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3839973509311676581) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.0364478416740894387) ) ) {
result[0] += -0.022915099243976753;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.804537653923034779) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1177475862205028673) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1831418871879577914) ) ) {
result[0] += 0.0010403676257869881;
} else {
result[0] += 0.018261972193211212;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3302348405122757513) ) ) {
result[0] += 0.03512794051493322;
} else {
result[0] += -0.010499349986189425;
}
}
} else {
result[0] += 4.8067746051457556e-05;
}
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7629350721836091198) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1441383212804794589) ) ) {
result[0] += -0.1033803487672853;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.5629850029945374645) ) ) {
result[0] += -0.0453712153732978;
} else {
result[0] += -0.07075525868431418;
}
}
} else {
result[0] += -0.12533728609200048;
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1012759730219841142) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0693500004708767076) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05015520006418228843) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04836648516356945732) ) ) {
result[0] += 0.011291760506936773;
} else {
result[0] += 0.02278567535470107;
}
} else {
result[0] += 0.003033609668651844;
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08750338852405549483) ) ) {
result[0] += -0.013315433192623719;
} else {
result[0] += -0.030050590164991828;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1352334842085838595) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.116495024412870421) ) ) {
result[0] += -0.046633986680833406;
} else {
result[0] += -0.0613532126145649;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1690709963440895358) ) ) {
result[0] += -0.07852660398049036;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2395568266510963717) ) ) {
result[0] += -0.08908414225351202;
} else {
result[0] += -0.08329788806698755;
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03391743078827858665) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.004034999990835786733) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0006306807044893504273) ) ) {
result[0] += -0.022615247122859606;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.001635903317946940877) ) ) {
result[0] += -0.013660967723945162;
} else {
result[0] += -0.019305182775113935;
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01455982821062207395) ) ) {
result[0] += -0.0020574534831723336;
} else {
result[0] += 0.008974603755547381;
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1382865235209465304) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04741378128528595665) ) ) {
result[0] += 0.02391409716994203;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1053123958408832689) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09166713804006577926) ) ) {
result[0] += 0.03666932616665189;
} else {
result[0] += 0.05318956899119576;
}
} else {
result[0] += 0.026155078756516466;
}
}
} else {
result[0] += 0.05507951587902715;
}
}
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.002730570500716567473) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.0005824839172419161689) ) ) {
result[0] += -0.017412799627930752;
} else {
result[0] += -0.0031899588383966513;
}
} else {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.1203414052724838396) ) ) {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.006254999898374081525) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.004102212842553854856) ) ) {
result[0] += 0.014529286124885873;
} else {
result[0] += 0.029021695246245344;
}
} else {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.08010048791766168075) ) ) {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.007909958250820638484) ) ) {
result[0] += 0.04677092963932603;
} else {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.06375493854284287887) ) ) {
result[0] += 0.07014263666500274;
} else {
result[0] += 0.05428984422596563;
}
}
} else {
result[0] += 0.03245786105380763;
}
}
} else {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.1422993838787079135) ) ) {
result[0] += 0.00618084864809961;
} else {
result[0] += -0.016682440778397662;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08329722285270692306) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02639262471348047603) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.003740989835932851271) ) ) {
result[0] += 0.02683129621559902;
} else {
result[0] += 0.021058155847241106;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05581645853817463615) ) ) {
result[0] += 0.013130133678781278;
} else {
result[0] += 0.002856204766858542;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1976636871695518771) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1295698657631874362) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09318000078201295333) ) ) {
result[0] += -0.015898567673751026;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1024207808077335496) ) ) {
result[0] += 0.0013171017231975888;
} else {
result[0] += -0.01025133395012357;
}
}
} else {
result[0] += -0.01830727486217115;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2577299624681473333) ) ) {
result[0] += -0.02942224036725217;
} else {
result[0] += -0.037066715023510534;
}
}
}
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.09678790718317033248) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.02740551065653562893) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.001575278583914041736) ) ) {
result[0] += 0.014888172614888444;
} else {
result[0] += 0.01085497932067774;
}
} else {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.07261206954717637496) ) ) {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.04142161644995213249) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.03475334309041500785) ) ) {
result[0] += 0.0020708392726342165;
} else {
result[0] += 0.009157922520330163;
}
} else {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.05736368708312512138) ) ) {
result[0] += -0.004314638873664119;
} else {
result[0] += 0.003272481050895517;
}
}
} else {
result[0] += -0.0092686741450103;
}
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1587431728839874545) ) ) {
result[0] += -0.02229187313031914;
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1857734918594360629) ) ) {
result[0] += -0.03697401671787878;
} else {
result[0] += -0.04287174130262005;
}
}
}
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.0297508556395769154) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.02005609124898910869) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.001801210397388786294) ) ) {
result[0] += -0.023901357180803044;
} else {
result[0] += -0.019150405966433096;
}
} else {
result[0] += -0.008343555834375254;
}
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.4124869406223297674) ) ) {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.06575889512896539169) ) ) {
result[0] += -0.00034805709501119675;
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3314403295516968329) ) ) {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.08036296069622041183) ) ) {
result[0] += 0.011768401847001146;
} else {
result[0] += 0.024060539400233432;
}
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3853640854358673651) ) ) {
result[0] += 0.016939646089278032;
} else {
result[0] += 0.010682396495986764;
}
}
}
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.5053229928016663708) ) ) {
result[0] += -0.00108550601139115;
} else {
result[0] += -0.021327392038523595;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.447557747364044245) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3121258467435837347) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03375281766057015159) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.06970816478133202987) ) ) {
result[0] += -0.015199795139426783;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6368952691555024304) ) ) {
result[0] += 0.006789351109262028;
} else {
result[0] += -0.0007605690975075479;
}
}
} else {
result[0] += 0.012214061915060713;
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7924264073371888317) ) ) {
result[0] += -0.0031533480001664864;
} else {
result[0] += -0.03889997093833141;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6501790881156922497) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7196150124073029675) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4628938883543015081) ) ) {
result[0] += -0.01404727744989727;
} else {
result[0] += -0.05232275731642897;
}
} else {
result[0] += -0.08465956240206787;
}
} else {
result[0] += -0.017979720865853047;
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1012759730219841142) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.07634355127811433273) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.003536826698109507994) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0001568719017086550864) ) ) {
result[0] += 0.004232915687012855;
} else {
result[0] += 0.0033400360271357106;
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04836648516356945732) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.03230195865035057762) ) ) {
result[0] += 0.0059429357776700125;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.03557819128036499717) ) ) {
result[0] += 0.015382471017638961;
} else {
result[0] += 0.007195165745189901;
}
}
} else {
result[0] += 0.0024885064925967396;
}
}
} else {
result[0] += -0.009750437221138834;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1352334842085838595) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.116495024412870421) ) ) {
result[0] += -0.01683052442761711;
} else {
result[0] += -0.023352320584892755;
}
} else {
result[0] += -0.033453539927313536;
}
}
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.002779018017463386492) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.002063002670183778243) ) ) {
result[0] += -0.005832504195484828;
} else {
result[0] += 0.0026166210752517844;
}
} else {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.07828140258789063888) ) ) {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.01107595767825842077) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.006926261587068439397) ) ) {
result[0] += 0.008166842001540043;
} else {
result[0] += 0.020129719157139514;
}
} else {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.05481734126806259849) ) ) {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.01511178445070982153) ) ) {
result[0] += 0.03454458252173739;
} else {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.04493983089923859336) ) ) {
result[0] += 0.051677471742644636;
} else {
result[0] += 0.04408937928596546;
}
}
} else {
result[0] += 0.026484781741469867;
}
}
} else {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.09693954139947892623) ) ) {
result[0] += 0.006612352168415075;
} else {
result[0] += -0.005838021066700916;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02285608462989330639) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.003614138113334775405) ) ) {
result[0] += -0.008562721390641946;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0074971155263483533) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00624694838188588706) ) ) {
result[0] += 0.0008806568717148928;
} else {
result[0] += -0.011816075035884875;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01022574957460165197) ) ) {
result[0] += 0.00940396691371029;
} else {
result[0] += -0.00036946639431849093;
}
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1473907977342605868) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03690499998629093864) ) ) {
result[0] += 0.006211661882974908;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04079724103212357261) ) ) {
result[0] += 0.022254864996701353;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04566630162298680046) ) ) {
result[0] += -0.0006908684670277;
} else {
result[0] += 0.013528983910476;
}
}
}
} else {
result[0] += 0.022698126488743264;
}
}
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.001894999993965029933) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)5.083526593807619743e-05) ) ) {
result[0] += -0.0070815154787201235;
} else {
result[0] += -0.004653058360318603;
}
} else {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.09857745096087457137) ) ) {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.005799988284707070264) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.004698233213275671873) ) ) {
result[0] += 0.005028576795009993;
} else {
result[0] += 0.01339291160995524;
}
} else {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.009743032976984979457) ) ) {
result[0] += 0.018898069990883143;
} else {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.05023607239127159813) ) ) {
result[0] += 0.029688169573128764;
} else {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.06913620233535767989) ) ) {
result[0] += 0.024852949561317325;
} else {
result[0] += 0.01847743902373599;
}
}
}
}
} else {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.1309523433446884433) ) ) {
result[0] += 0.002884756808552166;
} else {
result[0] += -0.006656250894867671;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08715323358774186568) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02383990678936243404) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01375754410400986845) ) ) {
result[0] += 0.010488015155089675;
} else {
result[0] += 0.007281745202629561;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05422362126410008171) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04054113849997521141) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03139700926840306022) ) ) {
result[0] += 0.006270889374164956;
} else {
result[0] += -0.00012510829731706227;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04514186643064022758) ) ) {
result[0] += 0.016153485908179523;
} else {
result[0] += 0.004887657958061511;
}
}
} else {
result[0] += 0.0006125737845567781;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1909329816699028293) ) ) {
result[0] += -0.005369795741840282;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2406578958034515658) ) ) {
result[0] += -0.010393919534025051;
} else {
result[0] += -0.0149121750112879;
}
}
}
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1030359975993633409) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.02135702595114708294) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.01364499982446432287) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.01056499965488910849) ) ) {
result[0] += 0.0055648565980266585;
} else {
result[0] += -0.0008679008323907733;
}
} else {
result[0] += 0.00859109585233205;
}
} else {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.06362703815102578597) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.05736368708312512138) ) ) {
result[0] += 0.0006166046618025141;
} else {
result[0] += 0.006227430294157885;
}
} else {
result[0] += -0.0030359656208372044;
}
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1429966315627098361) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1326843872666359225) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1287236213684082309) ) ) {
result[0] += -0.009173465510606731;
} else {
result[0] += -0.023701850919462093;
}
} else {
result[0] += -0.0018347929407453586;
}
} else {
result[0] += -0.01668752046805083;
}
}
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.04741458967328072288) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.02586072124540806164) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.004532658029347659025) ) ) {
result[0] += -0.009356697955000666;
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.009314999915659429378) ) ) {
result[0] += -0.003401221758455745;
} else {
result[0] += -0.008671050438308065;
}
}
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.03902136534452439048) ) ) {
result[0] += 0.0003518544510823897;
} else {
result[0] += -0.0052866155103637276;
}
}
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3987738788127899725) ) ) {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.0950301513075828691) ) ) {
result[0] += 0.003912106762212592;
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3025345802307129461) ) ) {
result[0] += 0.010503633402034886;
} else {
result[0] += 0.006223460901446512;
}
}
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.5819510519504548229) ) ) {
result[0] += -0.0012825338240004516;
} else {
result[0] += -0.010922279382643974;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3450166583061218817) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.9110767543315888561) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1661293804645538608) ) ) {
result[0] += -0.004503930044152401;
} else {
result[0] += 0.0043668549883334766;
}
} else {
result[0] += -0.0066896015215994415;
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.8233237564563752331) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.06970816478133202987) ) ) {
result[0] += -0.04146340562202574;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5967041254043580212) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4628938883543015081) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3628204315900803167) ) ) {
result[0] += -0.030635103003825;
} else {
result[0] += 0.003385143983826997;
}
} else {
result[0] += -0.027897923414723802;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.8549497425556183972) ) ) {
result[0] += 0.00486695839055864;
} else {
result[0] += -0.011862375855511266;
}
}
}
} else {
result[0] += -0.029288183650095986;
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08750338852405549483) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.07204809039831162887) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.005575000075623393926) ) ) {
result[0] += 0.0015313182670532363;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.005648187594488263998) ) ) {
result[0] += 0.01271417550229925;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.02817323617637157787) ) ) {
result[0] += 0.00204651967900653;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04836648516356945732) ) ) {
result[0] += 0.004999106915172216;
} else {
result[0] += 0.0027045593074835343;
}
}
}
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08111510053277017074) ) ) {
result[0] += -0.004755982394003933;
} else {
result[0] += 0.003929630444501527;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1352334842085838595) ) ) {
result[0] += -0.006648104057073361;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1477379724383354465) ) ) {
result[0] += -0.01998185991324135;
} else {
result[0] += -0.01330313916120159;
}
}
}
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.004569999873638153944) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.0003006522747455165332) ) ) {
result[0] += -0.0025162372803853397;
} else {
result[0] += 0.0005082308032984898;
}
} else {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.07014224305748940902) ) ) {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.01294521940872073347) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.008524146862328054255) ) ) {
result[0] += 0.005548598775497491;
} else {
result[0] += 0.010130634788346724;
}
} else {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.05216251872479916313) ) ) {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.01829179096966982235) ) ) {
result[0] += 0.016124515573683714;
} else {
result[0] += 0.021288087912013646;
}
} else {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.06220726855099201896) ) ) {
result[0] += 0.01618899758522876;
} else {
result[0] += 0.011185773398226002;
}
}
}
} else {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.08855962008237840133) ) ) {
result[0] += 0.0040865851466640795;
} else {
result[0] += -0.0024021950304696188;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01543209375813603575) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0007685682794544846904) ) ) {
result[0] += -0.004208773126659426;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.001635903317946940877) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.001285091566387564161) ) ) {
result[0] += -0.00015832270963219341;
} else {
result[0] += 0.0061230812571818095;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.002154861227609217601) ) ) {
result[0] += -0.009742180943055817;
} else {
result[0] += -0.0009493257060882698;
}
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1473907977342605868) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03552627004683018425) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.019586853682994846) ) ) {
result[0] += 0.006620529497348472;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02135445270687342037) ) ) {
result[0] += -0.009691266862530577;
} else {
result[0] += 0.0019416050482554837;
}
}
} else {
result[0] += 0.00497136859572688;
}
} else {
result[0] += 0.009175039096011995;
}
}
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.003276629606261849837) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.001450530544389039495) ) ) {
result[0] += -0.0027538040981420248;
} else {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.002730570500716567473) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.00223700865171849771) ) ) {
result[0] += 0.0010447806708055358;
} else {
result[0] += 0.0050438266460614755;
}
} else {
result[0] += -0.0024684470181701315;
}
}
} else {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.09023106098175050216) ) ) {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.008974388707429172343) ) ) {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.00537011679261922923) ) ) {
result[0] += 0.0036515723835851754;
} else {
result[0] += 0.007437478444325514;
}
} else {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.05023607239127159813) ) ) {
result[0] += 0.01210239338362353;
} else {
result[0] += 0.009000095866302519;
}
}
} else {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.1091203056275844713) ) ) {
result[0] += 0.002717696660246557;
} else {
result[0] += -0.0028025951365640302;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.114733021706342711) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05800290778279305198) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0006626433460041881692) ) ) {
result[0] += 0.005334571564032106;
} else {
result[0] += 0.0028075871774718964;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06493136286735536056) ) ) {
result[0] += -0.00557516949952726;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07071629539132119613) ) ) {
result[0] += 0.010457990388798997;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09318000078201295333) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09000793471932412582) ) ) {
result[0] += -0.0013766719452539267;
} else {
result[0] += -0.009742710599222567;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09680173918604852157) ) ) {
result[0] += 0.009602141123516001;
} else {
result[0] += 0.0005265273309573712;
}
}
}
}
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2467617020010948459) ) ) {
result[0] += -0.0033248067628310896;
} else {
result[0] += -0.00625361032511993;
}
}
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1030359975993633409) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.04365583509206772544) ) ) {
result[0] += 0.0021436588209391622;
} else {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.08996214717626573043) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.0831369720399379869) ) ) {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.05736368708312512138) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.0492505673319101403) ) ) {
result[0] += -0.0009219232515253711;
} else {
result[0] += -0.008044119434151202;
}
} else {
result[0] += 0.00012824480866899823;
}
} else {
result[0] += -0.009305705151695636;
}
} else {
result[0] += 0.0037057051031307788;
}
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1857734918594360629) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1724508777260780612) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1621685102581978122) ) ) {
result[0] += -0.004655190405580181;
} else {
result[0] += -0.02039866905782089;
}
} else {
result[0] += 0.003438745865899127;
}
} else {
result[0] += -0.0073485443509324145;
}
}
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.03212700784206391075) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.01599240023642778744) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.009314999915659429378) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.007048567989841104421) ) ) {
result[0] += -0.003742607994723062;
} else {
result[0] += 0.0012129860124477823;
}
} else {
result[0] += -0.006537981869113452;
}
} else {
result[0] += -0.0011516135737269818;
}
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.4893118739128113348) ) ) {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.06068894080817700126) ) ) {
result[0] += -0.0002564386118477364;
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3503304421901703436) ) ) {
result[0] += 0.00409761457695818;
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.4490338265895844061) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.4327127188444138128) ) ) {
result[0] += 0.0009206515800871629;
} else {
result[0] += -0.006653747225226862;
}
} else {
result[0] += 0.0072290405561988135;
}
}
}
} else {
result[0] += -0.003651410282645884;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4044289886951447088) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1471301838755607883) ) ) {
result[0] += 0.00011745281127409399;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.5914149880409241833) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2144998386502266208) ) ) {
result[0] += 0.005546894806371472;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3121258467435837347) ) ) {
result[0] += 0.020545496402629027;
} else {
result[0] += 0.008248233765472767;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2280018404126167575) ) ) {
result[0] += 0.004488685437356039;
} else {
result[0] += -0.010803752924576478;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5618194043636323132) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4887401759624481756) ) ) {
result[0] += -0.005065998108179514;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6153602302074433483) ) ) {
result[0] += -0.018376056417742374;
} else {
result[0] += -0.039444936954797324;
}
}
} else {
result[0] += -0.0016142861251353979;
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.116495024412870421) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.07634355127811433273) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05886587500572205284) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05616079457104206779) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.02817323617637157787) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.005575000075623393926) ) ) {
result[0] += 0.0005539453919270513;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.005648187594488263998) ) ) {
result[0] += 0.006339055831614491;
} else {
result[0] += 0.0009049647273540595;
}
}
} else {
result[0] += 0.0022644887432984556;
}
} else {
result[0] += -0.007030962274119336;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.06479150056838990646) ) ) {
result[0] += 0.008468714542854845;
} else {
result[0] += 0.0021127725780847417;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08111510053277017074) ) ) {
result[0] += -0.003678284640171051;
} else {
result[0] += -0.0010466594811854419;
}
}
} else {
result[0] += -0.005399760793564648;
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.008496486581861974544) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00624694838188588706) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.005593420006334782514) ) ) {
result[0] += -0.0014020141374805172;
} else {
result[0] += 0.01026267967583956;
}
} else {
result[0] += -0.004981020518913869;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01022574957460165197) ) ) {
result[0] += 0.01262878932349801;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01182936131954193289) ) ) {
result[0] += -0.006657209124922244;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05909966677427292564) ) ) {
result[0] += 0.000888115423023033;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07156283408403397994) ) ) {
result[0] += 0.008135442554626025;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1239318139851093431) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1053123958408832689) ) ) {
result[0] += 0.0034995649799082376;
} else {
result[0] += -0.010241575145819725;
}
} else {
result[0] += 0.0036359111676497534;
}
}
}
}
}
}
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1831418871879577914) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3302348405122757513) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1145543418824672838) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.08655626326799394088) ) ) {
result[0] += -0.0029171665944325896;
} else {
result[0] += 0.009960388133791276;
}
} else {
result[0] += -0.007776834786913308;
}
} else {
result[0] += -0.011090676962440689;
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.5993961989879609265) ) ) {
result[0] += 0.002028859491633609;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2713118642568588812) ) ) {
result[0] += -0.0002925254577175664;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6527371704578400768) ) ) {
result[0] += -0.019095658346461652;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6868999898433686413) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3628204315900803167) ) ) {
result[0] += -0.0267165511034112;
} else {
result[0] += 0.02788184846870762;
}
} else {
result[0] += -0.005290049113578955;
}
}
}
}
}
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.004990044981241227064) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.0008129072084557266127) ) ) {
result[0] += -0.0010332451009642258;
} else {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.002063002670183778243) ) ) {
result[0] += 0.001173453029141153;
} else {
result[0] += -0.00012741193215140147;
}
}
} else {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.06538774818181992965) ) ) {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.01294521940872073347) ) ) {
result[0] += 0.003481439358666331;
} else {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.0462742131203413079) ) ) {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.01927982084453106273) ) ) {
result[0] += 0.006714328626259006;
} else {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.03966142423450947502) ) ) {
result[0] += 0.009865678637624694;
} else {
result[0] += 0.00807020368236327;
}
}
} else {
result[0] += 0.005891815608918855;
}
}
} else {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.08855962008237840133) ) ) {
result[0] += 0.0021019129198769156;
} else {
result[0] += -0.0009445067644930942;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1489794999361038486) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02383990678936243404) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01874499954283237804) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01495794067159295256) ) ) {
result[0] += 0.0019185299735957645;
} else {
result[0] += -0.0040988179286107025;
}
} else {
result[0] += 0.005880637945385619;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.141714997589588193) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1388448476791382113) ) ) {
result[0] += 0.00016933138084326436;
} else {
result[0] += -0.010232473458912927;
}
} else {
result[0] += 0.006223682023531213;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1671599969267845431) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1534724459052086154) ) ) {
result[0] += -0.0036972561756990273;
} else {
result[0] += -0.01099042407235796;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1809189841151237765) ) ) {
result[0] += 0.009208689469753405;
} else {
result[0] += -0.002225906766440919;
}
}
}
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.06729499995708466964) ) ) {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.0004999999946448953044) ) ) {
result[0] += 0.0016497635719986755;
} else {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.05736368708312512138) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.05187148787081242302) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.01364499982446432287) ) ) {
result[0] += -2.5866609951726014e-06;
} else {
result[0] += 0.0008187959554018185;
}
} else {
result[0] += -0.0058294952938922505;
}
} else {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.06168961152434349754) ) ) {
result[0] += 0.00490544924014694;
} else {
result[0] += -0.0001631936757502439;
}
}
}
} else {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1857734918594360629) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1724508777260780612) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1621685102581978122) ) ) {
result[0] += -0.001769682622510561;
} else {
result[0] += -0.008130448500742203;
}
} else {
result[0] += 0.001550558668725537;
}
} else {
result[0] += -0.003070927476364243;
}
}
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.003050174913369119601) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.001193302159663290002) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.0005824839172419161689) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.0001850000044214539501) ) ) {
result[0] += -0.0010719342135719688;
} else {
result[0] += 0.0007799964223384542;
}
} else {
result[0] += -0.003055791894758297;
}
} else {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.002730570500716567473) ) ) {
result[0] += 0.0007887430542364492;
} else {
result[0] += -0.0015298831031473224;
}
}
} else {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.09023106098175050216) ) ) {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.006723974831402302656) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.006254999898374081525) ) ) {
result[0] += 0.0019282335159766964;
} else {
result[0] += -0.002373462881987206;
}
} else {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.05510684475302696922) ) ) {
result[0] += 0.004899551280009797;
} else {
result[0] += 0.0031349300375984723;
}
}
} else {
result[0] += -0.0011837019445102412;
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.9509465396404267468) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.009257172234356405086) ) ) {
result[0] += -0.0013936667332858218;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.9190872013568879284) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.02196426317095756878) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3302348405122757513) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.131635002791881589) ) ) {
result[0] += -0.006630000114767245;
} else {
result[0] += 0.011715011926280567;
}
} else {
result[0] += -0.016990694877194155;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6728852987289429821) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4628938883543015081) ) ) {
result[0] += 0.0017564521149373857;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5345095396041871227) ) ) {
result[0] += -0.011010475080087704;
} else {
result[0] += 0.0019340211283363955;
}
}
} else {
result[0] += 0.004643442140137637;
}
}
} else {
result[0] += -0.007807926276429548;
}
}
} else {
result[0] += -0.0063813287428474055;
}
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.03212700784206391075) ) ) {
result[0] += -0.0014965298458094504;
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.5174148678779603161) ) ) {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.09852832183241845565) ) ) {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.03902136534452439048) ) ) {
result[0] += 0.0033561139169534194;
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.04140567779541016319) ) ) {
result[0] += -0.00558728979782995;
} else {
result[0] += -0.00026721954060607034;
}
}
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3436100333929062445) ) ) {
result[0] += 0.002059717779205246;
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.371995434165000971) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3562468290328980047) ) ) {
result[0] += 0.0007556228598831897;
} else {
result[0] += -0.005209443628319187;
}
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3799899965524674017) ) ) {
result[0] += 0.0040920120794478996;
} else {
result[0] += 0.000738716200736052;
}
}
}
}
} else {
result[0] += -0.0022767987319668045;
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1352334842085838595) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.07204809039831162887) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05886587500572205284) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05616079457104206779) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.005575000075623393926) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.004449999891221524152) ) ) {
result[0] += 0.00024307024827388118;
} else {
result[0] += -0.0010977881226815127;
}
} else {
result[0] += 0.0006811797489636055;
}
} else {
result[0] += -0.002983918643630519;
}
} else {
result[0] += 0.002641082289189888;
}
} else {
result[0] += -0.0006735440402150533;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1477379724383354465) ) ) {
result[0] += -0.0065507840400649;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2395568266510963717) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1690709963440895358) ) ) {
result[0] += -0.003636124451307352;
} else {
result[0] += 0.000893335441062901;
}
} else {
result[0] += -0.0025920992495247737;
}
}
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0009812131756916644357) ) ) {
result[0] += -0.000958456417432697;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.001635903317946940877) ) ) {
result[0] += 0.00275541379946116;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.003172149648889899688) ) ) {
result[0] += -0.0026971084618632635;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06131091527640820243) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05275000073015690544) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05136439763009548881) ) ) {
result[0] += 0.00035164210812082603;
} else {
result[0] += 0.010345511780962205;
}
} else {
result[0] += -0.0033682532383176207;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07156283408403397994) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06491218507289887862) ) ) {
result[0] += 0.001863170318258064;
} else {
result[0] += 0.009517196363001993;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0769533179700374742) ) ) {
result[0] += -0.005931977634610894;
} else {
result[0] += 0.0014870131156400283;
}
}
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0723006688058376451) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06493136286735536056) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06039765849709511497) ) ) {
result[0] += 0.0006959716810189181;
} else {
result[0] += -0.004791595377214018;
}
} else {
result[0] += 0.003415138492303725;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.3087843805551529486) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2748294025659561712) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2577299624681473333) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1671599969267845431) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1644616350531578342) ) ) {
result[0] += -0.0007059961358852889;
} else {
result[0] += -0.007676595604032756;
}
} else {
result[0] += 0.0006416922470367266;
}
} else {
result[0] += -0.008225316460008418;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2828454822301865179) ) ) {
result[0] += 0.010302748125725295;
} else {
result[0] += 0.002355616468311884;
}
}
} else {
result[0] += -0.0017283500868747876;
}
}
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.01006188895553350622) ) ) {
result[0] += -0.00551256091869363;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.8813466727733613171) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7004043161869050182) ) ) {
result[0] += -3.065837775258723e-05;
} else {
result[0] += 0.002153267190763612;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4628938883543015081) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3839973509311676581) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3450166583061218817) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06552250683307649093) ) ) {
result[0] += -0.0029902074823002106;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.20857950299978259) ) ) {
result[0] += 0.008353261128925312;
} else {
result[0] += -0.004223921004090365;
}
}
} else {
result[0] += -0.021574444537691306;
}
} else {
result[0] += 0.013328844054285582;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5967041254043580212) ) ) {
result[0] += -0.02117171868828466;
} else {
result[0] += -0.0037543736024621913;
}
}
}
}
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.02380406670272350658) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.01364499982446432287) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.007436400046572090063) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.00374176504556089683) ) ) {
result[0] += 0.0004628093138549932;
} else {
result[0] += 0.0017894788294421083;
}
} else {
result[0] += -0.0014137622144186316;
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.01532623078674078161) ) ) {
result[0] += 0.006093380619142168;
} else {
result[0] += 0.0009741090080858977;
}
}
} else {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1241427771747112413) ) ) {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.03475334309041500785) ) ) {
result[0] += -0.0019456717329307102;
} else {
result[0] += 9.964371676113965e-05;
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1326843872666359225) ) ) {
result[0] += -0.0058798429385053955;
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1362612843513489047) ) ) {
result[0] += 0.008107562247749294;
} else {
result[0] += -0.0013028399310239535;
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.8160574138164521374) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6891596019268036999) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.004355000099167228612) ) ) {
result[0] += -0.000847124346846401;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4044289886951447088) ) ) {
result[0] += 0.0005767499863450075;
} else {
result[0] += -0.0014139131757666392;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.7542972266674042858) ) ) {
result[0] += 0.008720906482550262;
} else {
result[0] += 0.0020351613432041146;
}
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7303097844123841442) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6527371704578400768) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6259708404541016735) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.08655626326799394088) ) ) {
result[0] += -0.011776538392390451;
} else {
result[0] += -0.0011447184270136834;
}
} else {
result[0] += -0.02103228110041636;
}
} else {
result[0] += 0.011511449002093718;
}
} else {
result[0] += -0.00828046477852902;
}
}
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.004016613354906440649) ) ) {
result[0] += -0.00037031128605666144;
} else {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.08341121673583985763) ) ) {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.01158055663108825857) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.01107595767825842077) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.009338534902781249827) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.006926261587068439397) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.005929246777668596181) ) ) {
result[0] += 0.0007620735093863032;
} else {
result[0] += 0.003460950098187234;
}
} else {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.007814084878191353625) ) ) {
result[0] += -0.0016327967976352516;
} else {
result[0] += 0.001090360862997778;
}
}
} else {
result[0] += 0.0040711838372122396;
}
} else {
result[0] += -0.0012324174032396365;
}
} else {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.06018767692148686149) ) ) {
result[0] += 0.0033488741786085966;
} else {
result[0] += 0.001440516550399126;
}
}
} else {
result[0] += -0.0005416676110482776;
}
}
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.003731360193341970877) ) ) {
result[0] += -0.0003982817820757896;
} else {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.1044065244495868822) ) ) {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.008974388707429172343) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.007909958250820638484) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.006723974831402302656) ) ) {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.004102212842553854856) ) ) {
result[0] += 0.0026327635116512593;
} else {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.004485000157728792104) ) ) {
result[0] += -0.0028028060430045094;
} else {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.006254999898374081525) ) ) {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.00537011679261922923) ) ) {
result[0] += 0.00013216625318921804;
} else {
result[0] += 0.0025509187049305693;
}
} else {
result[0] += -0.0009549656387936604;
}
}
}
} else {
result[0] += 0.004126817345352789;
}
} else {
result[0] += -0.0010044531290085339;
}
} else {
result[0] += 0.002028279106287269;
}
} else {
result[0] += -0.0007091398276086127;
}
}
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.01417622063308954412) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.009314999915659429378) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.0002695128787308931893) ) ) {
result[0] += -0.0008936638075014944;
} else {
result[0] += 7.982382825105445e-05;
}
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.01117927813902497465) ) ) {
result[0] += -0.004882526254772843;
} else {
result[0] += -0.0014073706502170785;
}
}
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.5174148678779603161) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.5053229928016663708) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3503304421901703436) ) ) {
result[0] += 0.0005967838398998471;
} else {
result[0] += -0.00013553074290217104;
}
} else {
result[0] += 0.004383718275568167;
}
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.5575156807899476208) ) ) {
result[0] += -0.0030861637154971206;
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.5819510519504548229) ) ) {
result[0] += 0.005438207703009539;
} else {
result[0] += -0.0011667831717906772;
}
}
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6153602302074433483) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1869449168443680087) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06552250683307649093) ) ) {
result[0] += 0.0006671083762319543;
} else {
result[0] += -0.004933005416462359;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3121258467435837347) ) ) {
result[0] += 0.005599975310703733;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3628204315900803167) ) ) {
result[0] += -0.005993558889843145;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4044289886951447088) ) ) {
result[0] += 0.01384633791843056;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4307772964239121039) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4138016402721405584) ) ) {
result[0] += -0.001730129162407186;
} else {
result[0] += -0.023490065928633837;
}
} else {
result[0] += 0.0014449422735521712;
}
}
}
}
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7004043161869050182) ) ) {
result[0] += -0.002847405301276062;
} else {
result[0] += 0.00020185655482523888;
}
}
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1580990105867386142) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1145543418824672838) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1018805764615535875) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4628938883543015081) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07127869874238969283) ) ) {
result[0] += -0.0017813984079283198;
} else {
result[0] += 0.0030877030206871;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5967041254043580212) ) ) {
result[0] += -0.01688951733979463;
} else {
result[0] += -0.003108109651157065;
}
}
} else {
result[0] += 0.006667472872792359;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3839973509311676581) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1286528035998344699) ) ) {
result[0] += -0.014186278428302038;
} else {
result[0] += -0.005250435412188101;
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1441383212804794589) ) ) {
result[0] += 0.012217627352947602;
} else {
result[0] += -0.011888554308362389;
}
}
}
} else {
result[0] += 0.0001745374941043814;
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)5.47376857866765999e-05) ) ) {
result[0] += -0.0007303923461060845;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1473907977342605868) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1053123958408832689) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09166713804006577926) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02625230047851801266) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02431829739362001766) ) ) {
result[0] += 0.00011265010200291131;
} else {
result[0] += 0.00833490502578045;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02728757355362177242) ) ) {
result[0] += -0.011743725264043893;
} else {
result[0] += 0.00017189048128277243;
}
}
} else {
result[0] += 0.0075722234327013265;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1239318139851093431) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1139111071825027605) ) ) {
result[0] += -0.0017699340275874956;
} else {
result[0] += -0.00862600074525967;
}
} else {
result[0] += 0.0001635398479391307;
}
}
} else {
result[0] += 0.0009641104644728115;
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1352334842085838595) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)5.210249582887627862e-05) ) ) {
result[0] += 4.464147685549607e-06;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.07204809039831162887) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05886587500572205284) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04836648516356945732) ) ) {
result[0] += 0.00035813084083462747;
} else {
result[0] += -0.0007637516823295912;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.06479150056838990646) ) ) {
result[0] += 0.0033612480886334264;
} else {
result[0] += 0.00038931729579902766;
}
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1257791295647621432) ) ) {
result[0] += -0.0005097895733973208;
} else {
result[0] += 0.0018115901488768445;
}
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1547026559710502902) ) ) {
result[0] += -0.002873347453838799;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2395568266510963717) ) ) {
result[0] += -8.477912008049539e-05;
} else {
result[0] += -0.001222765953611972;
}
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.9611119627952576794) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.9553650021553040661) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01712500024586916317) ) ) {
result[0] += -0.00033805131354181623;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06552250683307649093) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7422407865524293102) ) ) {
result[0] += 0.002110625326932079;
} else {
result[0] += -0.0009389941694473954;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08733438700437547164) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7004043161869050182) ) ) {
result[0] += -0.005100189619052539;
} else {
result[0] += 0.0023944580300950392;
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.804537653923034779) ) ) {
result[0] += -0.00011481147872893026;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1869449168443680087) ) ) {
result[0] += 0.008253329789386844;
} else {
result[0] += 0.0001850655326943488;
}
}
}
}
}
} else {
result[0] += -0.0030908347933350055;
}
} else {
result[0] += -0.002109225490467794;
}
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.03082974813878536571) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.02740551065653562893) ) ) {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.0006206773105077446591) ) ) {
result[0] += 0.0004534368575868505;
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.00374176504556089683) ) ) {
result[0] += -0.00042231464426613986;
} else {
result[0] += 0.0002481082210789145;
}
}
} else {
result[0] += 0.0022413553588745694;
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.03475334309041500785) ) ) {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.03214499913156033256) ) ) {
result[0] += -0.0009792803670279683;
} else {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.03434259630739689567) ) ) {
result[0] += -0.00427085886972286;
} else {
result[0] += -0.007389540720130082;
}
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.03859500028192997673) ) ) {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.03635236434638500908) ) ) {
result[0] += 0.006589007503362397;
} else {
result[0] += 0.002737678303758688;
}
} else {
result[0] += -0.0005114216290927424;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2074838280677795688) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1671599969267845431) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1489794999361038486) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.141714997589588193) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1346441954374313632) ) ) {
result[0] += 0.0001997268993061258;
} else {
result[0] += -0.0028743034488094656;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.144724115729331998) ) ) {
result[0] += 0.006077989994588753;
} else {
result[0] += -0.0004270280934301703;
}
}
} else {
result[0] += -0.0021802539448584437;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1713984906673431674) ) ) {
result[0] += 0.0059507574467752055;
} else {
result[0] += 0.001043388842573613;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.213534213602542905) ) ) {
result[0] += -0.004963334377029963;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2187573537230491916) ) ) {
result[0] += 0.0032682299847915856;
} else {
result[0] += -0.0006986708477847047;
}
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7422407865524293102) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7004043161869050182) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6745457947254182018) ) ) {
result[0] += 0.00010749385363689051;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3628204315900803167) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3121258467435837347) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06552250683307649093) ) ) {
result[0] += -0.002128238873909804;
} else {
result[0] += -0.011638424862944025;
}
} else {
result[0] += -0.04694494780372171;
}
} else {
result[0] += 0.01021443474944265;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3839973509311676581) ) ) {
result[0] += 0.003840062041881692;
} else {
result[0] += -0.0008423157455345737;
}
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.804537653923034779) ) ) {
result[0] += -0.0026740766943440302;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.8617355823516846813) ) ) {
result[0] += 0.0023605987556438346;
} else {
result[0] += -0.0009580661544095088;
}
}
}
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)8.359999628737570211e-05) ) ) {
result[0] += -0.00022646206579645658;
} else {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.06538774818181992965) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.01927982084453106273) ) ) {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.0001080524270946625756) ) ) {
result[0] += 0.002593694387961967;
} else {
result[0] += 0.0003840154810758047;
}
} else {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.04774082824587822654) ) ) {
result[0] += 0.0018431667209872623;
} else {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.05481734126806259849) ) ) {
result[0] += -0.0007878251405517485;
} else {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.06018767692148686149) ) ) {
result[0] += 0.0037596806841195623;
} else {
result[0] += 0.0011080355699283077;
}
}
}
}
} else {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.2837710380554199774) ) ) {
result[0] += 0.00017924722169286524;
} else {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.3555063009262085516) ) ) {
result[0] += -0.001041076547574794;
} else {
result[0] += -0.00018501799227960128;
}
}
}
}
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.0009849999914877118849) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.0005824839172419161689) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.0003082716866629198736) ) ) {
result[0] += -0.00022735782267184544;
} else {
result[0] += 0.000859933782246737;
}
} else {
result[0] += -0.0014821219774246715;
}
} else {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.06913620233535767989) ) ) {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.008974388707429172343) ) ) {
result[0] += 0.00029372833861361067;
} else {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.009743032976984979457) ) ) {
result[0] += 0.003029889762990756;
} else {
result[0] += 0.0009810836305377433;
}
}
} else {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.08010048791766168075) ) ) {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.07441444694995881515) ) ) {
result[0] += -0.00017607750222636283;
} else {
result[0] += -0.004416246207927963;
}
} else {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.08501323312520982223) ) ) {
result[0] += 0.0027196341085982565;
} else {
result[0] += -0.00014374117569790134;
}
}
}
}
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.09852832183241845565) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.08841606602072717147) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.08460880070924760299) ) ) {
result[0] += -0.0002938944617285741;
} else {
result[0] += 0.003197703124505591;
}
} else {
result[0] += -0.002225708188605495;
}
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3436100333929062445) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3218342065811157782) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3105349093675613958) ) ) {
result[0] += 0.0005717819064372115;
} else {
result[0] += -0.003617099626374544;
}
} else {
result[0] += 0.0019763695343263357;
}
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.371995434165000971) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3618495911359787542) ) ) {
result[0] += -0.00024614818483205327;
} else {
result[0] += -0.0037571059435384468;
}
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3907064497470856268) ) ) {
result[0] += 0.0010611668411268655;
} else {
result[0] += -0.0002011978524278764;
}
}
}
}
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.002338848076760769324) ) ) {
result[0] += -0.003212318747241301;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.784105151891708485) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5345095396041871227) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4887401759624481756) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3628204315900803167) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3450166583061218817) ) ) {
result[0] += 4.658770749036389e-05;
} else {
result[0] += -0.01270750488531361;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3839973509311676581) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1145543418824672838) ) ) {
result[0] += -0.018210517317056654;
} else {
result[0] += 0.010178620469135544;
}
} else {
result[0] += 0.0017061635447770803;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5100356638431550182) ) ) {
result[0] += -0.012503105447700294;
} else {
result[0] += -0.0026385145867046855;
}
}
} else {
result[0] += 0.0014786146522068131;
}
} else {
result[0] += -0.0009772847711969057;
}
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0003365368756931275671) ) ) {
result[0] += 0.0008512364617749424;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.005600262898951769742) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001901447714772075631) ) ) {
result[0] += 0.000100419110006684;
} else {
result[0] += -0.0027621774538115046;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0108299055136740225) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.007200458087027073774) ) ) {
result[0] += 0.004750041189005814;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.00960009032860398466) ) ) {
result[0] += 0.0012291268828575168;
} else {
result[0] += 0.0047386179303379955;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01874499954283237804) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01617200206965208401) ) ) {
result[0] += -0.0002388602208243572;
} else {
result[0] += -0.0035554744802093153;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02068146038800478329) ) ) {
result[0] += 0.004843422631511675;
} else {
result[0] += -0.00014407938736945468;
}
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01603035628795624126) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01022574957460165197) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00949005736038088972) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00624694838188588706) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.005304999882355333242) ) ) {
result[0] += -0.0001324856668905632;
} else {
result[0] += 0.004184773035146171;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.006602128036320210371) ) ) {
result[0] += -0.00713701119040248;
} else {
result[0] += -0.00017942445760533635;
}
}
} else {
result[0] += 0.008003587986337397;
}
} else {
result[0] += -0.0016767138439600256;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.019586853682994846) ) ) {
result[0] += 0.003001306424980174;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02285608462989330639) ) ) {
result[0] += -0.003646299854983468;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03163140825927258232) ) ) {
result[0] += 0.002100463661425474;
} else {
result[0] += -4.385394273049635e-05;
}
}
}
}
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.005973041523247958097) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.00374176504556089683) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.0028585540130734448) ) ) {
result[0] += 0.0001947223269469248;
} else {
result[0] += -0.0013981535951519423;
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.004342566011473537359) ) ) {
result[0] += 0.0028461854845709005;
} else {
result[0] += 0.0007373723852620982;
}
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.008344999980181457347) ) ) {
result[0] += -0.0013601192493863724;
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.02915388811379671444) ) ) {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.01364499982446432287) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.01291499985381961042) ) ) {
result[0] += -0.00011610997026424774;
} else {
result[0] += -0.0037168421665030663;
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.01424996647983789617) ) ) {
result[0] += 0.0031087022014934175;
} else {
result[0] += 0.00037620735667964484;
}
}
} else {
result[0] += -0.0002559223528354584;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.116495024412870421) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.02817323617637157787) ) ) {
result[0] += 4.0556851501180176e-05;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04836648516356945732) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.03557819128036499717) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.03230195865035057762) ) ) {
result[0] += 0.001476012020539942;
} else {
result[0] += -0.00223018446907817;
}
} else {
result[0] += 0.001424332892633313;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05015520006418228843) ) ) {
result[0] += -0.0026133759985012667;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.06479150056838990646) ) ) {
result[0] += 0.0012085372496650057;
} else {
result[0] += 0.00014663268815374083;
}
}
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1883759945631027499) ) ) {
result[0] += -0.001144822992949258;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2395568266510963717) ) ) {
result[0] += 0.0005208810863019162;
} else {
result[0] += -0.0006352234356761844;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04741378128528595665) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04079724103212357261) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04004999995231629112) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03163140825927258232) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03058000002056360592) ) ) {
result[0] += -4.978555725376844e-05;
} else {
result[0] += 0.007086825641955987;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03280500136315823295) ) ) {
result[0] += -0.008344282673115011;
} else {
result[0] += -0.0014569182982355684;
}
}
} else {
result[0] += 0.011521468737452589;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04379692301154137352) ) ) {
result[0] += -0.011807355189039997;
} else {
result[0] += -0.0006763568445764095;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05275000073015690544) ) ) {
result[0] += 0.004340066451359584;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05461780168116093376) ) ) {
result[0] += -0.005315602935109011;
} else {
result[0] += 0.0003818042212026263;
}
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6259708404541016735) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2336599975824356357) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1177475862205028673) ) ) {
result[0] += 9.515687554834568e-05;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1582882776856422702) ) ) {
result[0] += -0.004140486151548897;
} else {
result[0] += -0.00010465872900517076;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3121258467435837347) ) ) {
result[0] += 0.004743194607666639;
} else {
result[0] += 0.0002372300013811013;
}
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6527371704578400768) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3121258467435837347) ) ) {
result[0] += 0.0005947991116925703;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6448015272617341198) ) ) {
result[0] += -0.007351331654977652;
} else {
result[0] += -0.017083862177096308;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4138016402721405584) ) ) {
result[0] += -0.00036905948759358723;
} else {
result[0] += 0.0017493413216253069;
}
}
}
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.2056613042950630466) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1177475862205028673) ) ) {
result[0] += -1.9653664952363835e-05;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1145543418824672838) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3628204315900803167) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.0364478416740894387) ) ) {
result[0] += 0.007299159284505872;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.05195825174450875023) ) ) {
result[0] += -0.011731702653247168;
} else {
result[0] += 0.0029463804490636454;
}
}
} else {
result[0] += -0.00242815372403129;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3302348405122757513) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1441383212804794589) ) ) {
result[0] += -0.013030153762099898;
} else {
result[0] += -0.004865149296457558;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1441383212804794589) ) ) {
result[0] += 0.004383417756852235;
} else {
result[0] += -0.004009462135299044;
}
}
}
}
} else {
result[0] += 8.557338999103173e-05;
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02249347604811191906) ) ) {
result[0] += -0.00024076313488240924;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03375281766057015159) ) ) {
result[0] += 0.0017094000388953106;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03906593471765518882) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.05195825174450875023) ) ) {
result[0] += -0.010719198015673706;
} else {
result[0] += -0.0018255709758257736;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06552250683307649093) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.06970816478133202987) ) ) {
result[0] += -0.006778188521558251;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6316162645816804089) ) ) {
result[0] += 0.0026814759877067523;
} else {
result[0] += -0.00013696969338671054;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07595246657729150253) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1145543418824672838) ) ) {
result[0] += 0.006022579985988528;
} else {
result[0] += -0.003188068342308618;
}
} else {
result[0] += 8.5160905104631e-05;
}
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06633559614419938522) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06493136286735536056) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06338183209300042587) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04054113849997521141) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03713254071772099235) ) ) {
result[0] += 0.00012952558910164224;
} else {
result[0] += -0.006414225910036777;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04717500135302544334) ) ) {
result[0] += 0.003882999037174033;
} else {
result[0] += 0.00017466948276977147;
}
}
} else {
result[0] += -0.0037071185036462837;
}
} else {
result[0] += 0.004872547598519674;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09318000078201295333) ) ) {
result[0] += -0.00115968544950871;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1008650027215480943) ) ) {
result[0] += 0.0035920137362148493;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1075900010764598985) ) ) {
result[0] += -0.0027866961214920807;
} else {
result[0] += -6.763190191472653e-05;
}
}
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7303097844123841442) ) ) {
result[0] += 9.096901664385767e-05;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2491002455353737155) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05358796752989292839) ) ) {
result[0] += -0.0004370623120336353;
} else {
result[0] += 0.002559772953768361;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3121258467435837347) ) ) {
result[0] += -0.008246759391512063;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3302348405122757513) ) ) {
result[0] += 0.016430350051571927;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7629350721836091198) ) ) {
result[0] += -0.008637799762873327;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3839973509311676581) ) ) {
result[0] += -0.009302731950301676;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4307772964239121039) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4138016402721405584) ) ) {
result[0] += 0.0026949382125877022;
} else {
result[0] += 0.02769606497176752;
}
} else {
result[0] += -0.0018258096926122864;
}
}
}
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4307772964239121039) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4044289886951447088) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3628204315900803167) ) ) {
result[0] += -5.4958337976045186e-05;
} else {
result[0] += 0.0038995173255842804;
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6527371704578400768) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4138016402721405584) ) ) {
result[0] += -0.0033138666432578024;
} else {
result[0] += -0.012487853695916025;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4138016402721405584) ) ) {
result[0] += -0.015501554740071928;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7196150124073029675) ) ) {
result[0] += 0.029892218112945554;
} else {
result[0] += 0.01110337721409574;
}
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.447557747364044245) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6448015272617341198) ) ) {
result[0] += 0.011982065436002031;
} else {
result[0] += -0.004123478471421335;
}
} else {
result[0] += 3.6030417510217543e-06;
}
}
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.06068894080817700126) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.05401309393346310356) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.04963001608848572471) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.03902136534452439048) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.03633859008550644615) ) ) {
result[0] += -0.00012212964648216008;
} else {
result[0] += 0.00434759720676719;
}
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.0451542139053344796) ) ) {
result[0] += -0.0027359191407899425;
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.04741458967328072288) ) ) {
result[0] += 0.0014559240792290046;
} else {
result[0] += -0.0014649222298976383;
}
}
}
} else {
result[0] += 0.002676958788715242;
}
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.05892500095069409111) ) ) {
result[0] += -0.0047027526087826555;
} else {
result[0] += -0.0010765689179974521;
}
}
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.5360503494739533581) ) ) {
result[0] += 0.00021414656820168345;
} else {
result[0] += -0.0005834686093536995;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5345095396041871227) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4887401759624481756) ) ) {
result[0] += -2.474400287403782e-06;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.05195825174450875023) ) ) {
result[0] += -0.017633095089919292;
} else {
result[0] += -0.00273571497889556;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5967041254043580212) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.707370370626449696) ) ) {
result[0] += 0.005436914437006069;
} else {
result[0] += -0.0019525133372386631;
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6527371704578400768) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6728852987289429821) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6160558164119721569) ) ) {
result[0] += 0.0024820677538608016;
} else {
result[0] += -0.006151686844160147;
}
} else {
result[0] += -0.0001937757084547405;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6745457947254182018) ) ) {
result[0] += 0.014887048381395922;
} else {
result[0] += 0.00032573483515261384;
}
}
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.9809449911117554821) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.9509465396404267468) ) ) {
result[0] += -5.4433505688374e-06;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2985545396804810125) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1105817966163158556) ) ) {
result[0] += 0.0013967006277103356;
} else {
result[0] += 0.005340563443187844;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.9190872013568879284) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6160558164119721569) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4628938883543015081) ) ) {
result[0] += -0.0007017937927796948;
} else {
result[0] += -0.007622389523303061;
}
} else {
result[0] += 0.003540835847662812;
}
} else {
result[0] += -0.008708323320538244;
}
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2713118642568588812) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1005131937563419481) ) ) {
result[0] += -0.0008365170615989451;
} else {
result[0] += 0.003260914371766494;
}
} else {
result[0] += -0.00392568514007733;
}
}
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.01006188895553350622) ) ) {
result[0] += -0.0010742805566113622;
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.0364478416740894387) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3121258467435837347) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.02196426317095756878) ) ) {
result[0] += 0.0004357287169285411;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1361632719635963717) ) ) {
result[0] += 0.0037563313456586236;
} else {
result[0] += 0.011856432835338637;
}
}
} else {
result[0] += -0.002414158414538073;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.05195825174450875023) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4307772964239121039) ) ) {
result[0] += -0.0042724605015476355;
} else {
result[0] += 0.0026959419209878284;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.06970816478133202987) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5967041254043580212) ) ) {
result[0] += 0.00244715120251284;
} else {
result[0] += 0.011093499582341832;
}
} else {
result[0] += -1.1465233410720757e-05;
}
}
}
}
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1441383212804794589) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1145543418824672838) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.9696175456047059216) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1018805764615535875) ) ) {
result[0] += -9.451138431339056e-05;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06160609982907772758) ) ) {
result[0] += 0.00035204506812009333;
} else {
result[0] += 0.004436956064455444;
}
}
} else {
result[0] += -0.010189284075220876;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4138016402721405584) ) ) {
result[0] += -0.004113090096382024;
} else {
result[0] += 0.003056303258175224;
}
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1831418871879577914) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1177475862205028673) ) ) {
result[0] += 0.0034727663239988273;
} else {
result[0] += -0.003131816952462728;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1947031691670418063) ) ) {
result[0] += -0.002303993627715767;
} else {
result[0] += 3.0264223133916062e-05;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03552627004683018425) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03163140825927258232) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03058000002056360592) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02625230047851801266) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02505014371126890529) ) ) {
result[0] += -3.314410470848341e-05;
} else {
result[0] += 0.0040994849673526975;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02728757355362177242) ) ) {
result[0] += -0.005869793266879122;
} else {
result[0] += 0.0008973535906989127;
}
}
} else {
result[0] += 0.00264315370523977;
}
} else {
result[0] += -0.0024479320408174942;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04079724103212357261) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04004999995231629112) ) ) {
result[0] += 0.001475092574872265;
} else {
result[0] += 0.004379661622449518;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04379692301154137352) ) ) {
result[0] += -0.004647213343839842;
} else {
result[0] += 0.00020929615632231136;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1909329816699028293) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1671599969267845431) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.156664997339248685) ) ) {
result[0] += 5.0020367507331755e-05;
} else {
result[0] += -0.001555815257732549;
}
} else {
result[0] += 0.0014241794294735932;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2748294025659561712) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2467617020010948459) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2320923954248428622) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2249296158552170077) ) ) {
result[0] += -0.0004099408455220609;
} else {
result[0] += -0.0035874599700498324;
}
} else {
result[0] += 0.0013075744737697803;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2673639953136444647) ) ) {
result[0] += -0.002192790377909416;
} else {
result[0] += -0.005031998889777232;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2934687435626984198) ) ) {
result[0] += 0.004887220907837728;
} else {
result[0] += -0.00027510007427836223;
}
}
}
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.001442695211153477647) ) ) {
result[0] += -8.2233388702082e-05;
} else {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.002063002670183778243) ) ) {
result[0] += 0.0020741102111519706;
} else {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.004016613354906440649) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.002779018017463386492) ) ) {
result[0] += -0.0001815774140015261;
} else {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.003034382127225399451) ) ) {
result[0] += -0.0027075284240501265;
} else {
result[0] += -0.0005786100602043526;
}
}
} else {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.08341121673583985763) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.07828140258789063888) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.07485586032271386581) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.02167721372097730984) ) ) {
result[0] += 0.00023234561788929275;
} else {
result[0] += 0.0006650343714560955;
}
} else {
result[0] += -0.0020788991677146043;
}
} else {
result[0] += 0.003265148716401571;
}
} else {
result[0] += -4.6795855467089936e-05;
}
}
}
}
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.0008791208092588932406) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.0005824839172419161689) ) ) {
result[0] += -7.412780527971478e-05;
} else {
result[0] += -0.0010881026955483284;
}
} else {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.1628092750906944552) ) ) {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.001894999993965029933) ) ) {
result[0] += 0.0008790991647090836;
} else {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.001930034137330949523) ) ) {
result[0] += -0.002685166688038493;
} else {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.003424920374527574019) ) ) {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.002730570500716567473) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.002391185145825148062) ) ) {
result[0] += -0.00032763568261047607;
} else {
result[0] += 0.0013848952925730313;
}
} else {
result[0] += -0.000794224175735084;
}
} else {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.1422993838787079135) ) ) {
result[0] += 0.0003466215184954353;
} else {
result[0] += 0.0015771836864427473;
}
}
}
}
} else {
result[0] += -0.0003150092072473182;
}
}
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1429966315627098361) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1326843872666359225) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1241427771747112413) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1119876690208912035) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.1073600016534328599) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.08996214717626573043) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.0763352885842323442) ) ) {
result[0] += 6.187987642654558e-05;
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.07924616336822511153) ) ) {
result[0] += -0.006065590251518702;
} else {
result[0] += 7.73628776420662e-05;
}
}
} else {
result[0] += 0.0020457597255387344;
}
} else {
result[0] += -0.007322068430499493;
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.114217158406972899) ) ) {
result[0] += 0.006825088634352011;
} else {
result[0] += 0.0005451217764013043;
}
}
} else {
result[0] += -0.0018218490777443266;
}
} else {
result[0] += 0.0022793585707798895;
}
} else {
result[0] += -0.0002894968847546483;
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1352334842085838595) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.000376371317543089444) ) ) {
result[0] += -4.397850320619965e-05;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.001750171359162777879) ) ) {
result[0] += 0.0004696218753605269;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.005575000075623393926) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.003874498303048313098) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.002314264769665897326) ) ) {
result[0] += -0.0004263547434715696;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.003184999921359122233) ) ) {
result[0] += 0.0004586719437527192;
} else {
result[0] += -0.00022006888671947546;
}
}
} else {
result[0] += -0.0006703496374166975;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.005648187594488263998) ) ) {
result[0] += 0.0033468749425336745;
} else {
result[0] += 0.00015141569707392163;
}
}
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1477379724383354465) ) ) {
result[0] += -0.0016803543243790046;
} else {
result[0] += -0.0003099342729711888;
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7804979085922242321) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7004043161869050182) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6630605161190034069) ) ) {
result[0] += 1.9285290800806516e-05;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6501790881156922497) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06552250683307649093) ) ) {
result[0] += -0.0004893064790889235;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3628204315900803167) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3121258467435837347) ) ) {
result[0] += -0.005488321656045374;
} else {
result[0] += -0.020140347296658614;
}
} else {
result[0] += 0.000422019517833465;
}
}
} else {
result[0] += 0.004797906236122607;
}
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7196150124073029675) ) ) {
result[0] += 0.0033554219333443865;
} else {
result[0] += 0.0006093961420582647;
}
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.804537653923034779) ) ) {
result[0] += -0.003060284551875707;
} else {
result[0] += 1.3396460342026209e-05;
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.8491078615188599743) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.804537653923034779) ) ) {
result[0] += -1.0103204259071733e-06;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4628938883543015081) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3839973509311676581) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.8349224925041199841) ) ) {
result[0] += 0.0028298511928919333;
} else {
result[0] += 0.0003270275848175515;
}
} else {
result[0] += 0.010677330438259311;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.8233237564563752331) ) ) {
result[0] += -0.011023342053730241;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5967041254043580212) ) ) {
result[0] += -0.00737901362136472;
} else {
result[0] += 0.0014688223520005564;
}
}
}
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.9110767543315888561) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3839973509311676581) ) ) {
result[0] += -0.0014773728661957787;
} else {
result[0] += 0.001781855240973997;
}
} else {
result[0] += 0.00015258223169399874;
}
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)5.47376857866765999e-05) ) ) {
result[0] += -0.00019695983813549465;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0002529880293877795881) ) ) {
result[0] += 0.0010806785374341528;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0003343441785546020215) ) ) {
result[0] += -0.0012907022832379018;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.001635903317946940877) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.001423062407411635139) ) ) {
result[0] += 0.0002920281709484087;
} else {
result[0] += 0.0027164605801314624;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.001982318819500506358) ) ) {
result[0] += -0.003900436322500743;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.003172149648889899688) ) ) {
result[0] += -0.0008233528515404351;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.004034999990835786733) ) ) {
result[0] += 0.0023837160882929647;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.005116959335282445821) ) ) {
result[0] += -0.0018873001536176123;
} else {
result[0] += 3.857251167716508e-05;
}
}
}
}
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.8866401612758637585) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.8549497425556183972) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.784105151891708485) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6891596019268036999) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.6501790881156922497) ) ) {
result[0] += 2.0192269000375305e-05;
} else {
result[0] += -0.0017972459967577398;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.7176745235919953503) ) ) {
result[0] += 0.003459030102327233;
} else {
result[0] += 0.00032614314222119753;
}
}
} else {
result[0] += -0.001325957551826321;
}
} else {
result[0] += 0.002009795384287606;
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7924264073371888317) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.02196426317095756878) ) ) {
result[0] += -0.007409654577951068;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7629350721836091198) ) ) {
result[0] += -6.775962049808768e-05;
} else {
result[0] += 0.0073218042884642875;
}
}
} else {
result[0] += -0.0039374814991704225;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04801451414823532798) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03375281766057015159) ) ) {
result[0] += -5.7425246379682594e-06;
} else {
result[0] += -0.0011092058283295777;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06552250683307649093) ) ) {
result[0] += 0.0011699161430626724;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1005131937563419481) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1145543418824672838) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.06970816478133202987) ) ) {
result[0] += 0.001283301389428662;
} else {
result[0] += 0.012346591365834077;
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6868999898433686413) ) ) {
result[0] += -0.0021639560095372606;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.8813466727733613171) ) ) {
result[0] += 0.0030576298050403678;
} else {
result[0] += -0.003423912055450273;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1177475862205028673) ) ) {
result[0] += 0.002904078937190948;
} else {
result[0] += -8.168014160835801e-07;
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2491002455353737155) ) ) {
result[0] += -6.053354390910608e-05;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2985545396804810125) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7518849968910218395) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2713118642568588812) ) ) {
result[0] += 0.00228459075441901;
} else {
result[0] += 0.008242296979005914;
}
} else {
result[0] += -0.0011912006522436177;
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.5795692205429078259) ) ) {
result[0] += 0.0003075253786095724;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3121258467435837347) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6868999898433686413) ) ) {
result[0] += 0.007582838385320839;
} else {
result[0] += -0.01272041183528927;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6527371704578400768) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6316162645816804089) ) ) {
result[0] += -0.00099994660855929;
} else {
result[0] += -0.005755019275320337;
}
} else {
result[0] += -8.196255676333733e-07;
}
}
}
}
}
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.1580990105867386142) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.06970816478133202987) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5967041254043580212) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4887401759624481756) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03375281766057015159) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.05195825174450875023) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.009257172234356405086) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.02196426317095756878) ) ) {
result[0] += -0.001758938515887989;
} else {
result[0] += 0.0013419815390473043;
}
} else {
result[0] += 0.0018166023688873914;
}
} else {
result[0] += 0.0038162464246020785;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05651185847818852165) ) ) {
result[0] += -0.0038944109525767667;
} else {
result[0] += -0.00018061476821206729;
}
}
} else {
result[0] += -0.007007677567547516;
}
} else {
result[0] += 0.002004607263750435;
}
} else {
result[0] += -0.0008328683447298543;
}
} else {
result[0] += 4.155693992979873e-05;
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001080000016372651079) ) ) {
result[0] += 0.0003155210368661784;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.005600262898951769742) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.00260356825310736938) ) ) {
result[0] += -0.00043827893207328976;
} else {
result[0] += -0.0014313812836862685;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.007985936943441631145) ) ) {
result[0] += 0.0020155641043604166;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02848114259541035045) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02515444997698068966) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01874499954283237804) ) ) {
result[0] += -0.0003417844452268701;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01948204450309276928) ) ) {
result[0] += 0.0035844549234978137;
} else {
result[0] += 0.00020397795893068233;
}
}
} else {
result[0] += -0.001682828863043484;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03010201733559370388) ) ) {
result[0] += 0.0033475672220276156;
} else {
result[0] += -2.518245814000234e-05;
}
}
}
}
}
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.4490338265895844061) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.4389311224222183783) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.4327127188444138128) ) ) {
result[0] += 2.204083944246347e-06;
} else {
result[0] += -0.0013222951892318882;
}
} else {
result[0] += -0.003927580894151368;
}
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.4660826176404953558) ) ) {
result[0] += 0.006371304797807636;
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.5053229928016663708) ) ) {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.4893118739128113348) ) ) {
result[0] += 3.1699577634643035e-05;
} else {
result[0] += -0.0022681487136086897;
}
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.5360503494739533581) ) ) {
result[0] += 0.0017389750662368255;
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.5575156807899476208) ) ) {
result[0] += -0.0036563000689722;
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.5819510519504548229) ) ) {
result[0] += 0.0021728990959491057;
} else {
result[0] += -0.0001770273411882749;
}
}
}
}
}
}
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.02205283008515835155) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.02005609124898910869) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.0178648671135306393) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.009314999915659429378) ) ) {
result[0] += -1.6222867720401793e-05;
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.0127412010915577429) ) ) {
result[0] += -0.001844120488639789;
} else {
result[0] += -0.00013403711576140889;
}
}
} else {
result[0] += 0.0018639905728937613;
}
} else {
result[0] += -0.002424772893487264;
}
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.03902136534452439048) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.03454723022878170707) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.0297508556395769154) ) ) {
result[0] += 0.000785297286100806;
} else {
result[0] += -0.000715347676337842;
}
} else {
result[0] += 0.0016507177360922684;
}
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.04140567779541016319) ) ) {
result[0] += -0.0017629493595381217;
} else {
result[0] += 4.9276877596942884e-05;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4192350506782532293) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07156283408403397994) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06491218507289887862) ) ) {
result[0] += -1.648962176285937e-05;
} else {
result[0] += 0.004665547282018923;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08101662993431092696) ) ) {
result[0] += -0.002941655159570823;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1053123958408832689) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09166713804006577926) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08307492360472680526) ) ) {
result[0] += 0.0019023207521877339;
} else {
result[0] += -0.0009158527290730069;
}
} else {
result[0] += 0.0027480320707163517;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1239318139851093431) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1139111071825027605) ) ) {
result[0] += -0.001033183243315145;
} else {
result[0] += -0.0038548483898628414;
}
} else {
result[0] += 2.8891541111984215e-05;
}
}
}
}
} else {
result[0] += 0.0004234635255653709;
}
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.006381146376952529821) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.00374176504556089683) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.002126313745975494818) ) ) {
result[0] += 0.0001035514705824397;
} else {
result[0] += -0.0004767779475851057;
}
} else {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.005145000061020255956) ) ) {
result[0] += 0.0010863842950388672;
} else {
result[0] += 0.00014966306591073433;
}
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.008344999980181457347) ) ) {
result[0] += -0.0007350728749903967;
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.008534149732440711802) ) ) {
result[0] += 0.0016644842944265542;
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.01364499982446432287) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.01134141674265265638) ) ) {
result[0] += -8.710706053453334e-05;
} else {
result[0] += -0.0011993912446839903;
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.01689036004245281566) ) ) {
result[0] += 0.0009233175116409378;
} else {
result[0] += -8.81938596203233e-05;
}
}
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2658091634511948187) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.000376371317543089444) ) ) {
result[0] += -9.089059017040665e-06;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.07204809039831162887) ) ) {
result[0] += 0.00011117739615095206;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08111510053277017074) ) ) {
result[0] += -0.0011410954295570264;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08750338852405549483) ) ) {
result[0] += 0.001526508939976338;
} else {
result[0] += -5.141306189647298e-05;
}
}
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4089130759239197332) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.3791936635971069891) ) ) {
result[0] += -0.0005265829532103212;
} else {
result[0] += -0.0015726929619013015;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.6424159705638886608) ) ) {
result[0] += 0.00010189664329725162;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.8240855038166047253) ) ) {
result[0] += -0.0006839024102489779;
} else {
result[0] += -5.2605738491993105e-05;
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5100356638431550182) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4887401759624481756) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4628938883543015081) ) ) {
result[0] += -2.256452119394563e-05;
} else {
result[0] += 0.0017850744930361748;
}
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.8233237564563752331) ) ) {
result[0] += -0.0019627780067445386;
} else {
result[0] += -0.007464180715798742;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5967041254043580212) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.804537653923034779) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7629350721836091198) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5618194043636323132) ) ) {
result[0] += 0.0005928833535808429;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6316162645816804089) ) ) {
result[0] += 0.005263351149857044;
} else {
result[0] += -0.0038378028231191223;
}
}
} else {
result[0] += 0.012225133245810866;
}
} else {
result[0] += -0.0013330442858427594;
}
} else {
result[0] += -3.875583132966494e-05;
}
}
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.9110767543315888561) ) ) {
result[0] += -2.8489313874269757e-05;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3302348405122757513) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.9324822425842286266) ) ) {
result[0] += 0.001661691127809262;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01253921305760741407) ) ) {
result[0] += -0.00034594347042547297;
} else {
result[0] += 0.0008847214187592138;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3628204315900803167) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3450166583061218817) ) ) {
result[0] += -0.0017237992869922891;
} else {
result[0] += -0.008023861253501048;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4044289886951447088) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3839973509311676581) ) ) {
result[0] += -0.0010253946838455032;
} else {
result[0] += 0.010125336272661418;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4138016402721405584) ) ) {
result[0] += -0.008891391469275249;
} else {
result[0] += -0.0008106155369886714;
}
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.9696175456047059216) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.9948194921016694225) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.9509465396404267468) ) ) {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.9380948841571808972) ) ) {
result[0] += 8.460641574716251e-06;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4044289886951447088) ) ) {
result[0] += -0.0007207952209757393;
} else {
result[0] += -0.0037267720738830236;
}
}
} else {
result[0] += 0.0005592519052292795;
}
} else {
result[0] += -0.0006387170576272183;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.4722350090742111761) ) ) {
result[0] += -0.002164620018178269;
} else {
if ( LIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.6630605161190034069) ) ) {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.5629850029945374645) ) ) {
result[0] += -0.0007959416055301618;
} else {
result[0] += 0.0030718876115814406;
}
} else {
if ( UNLIKELY( !(data[4].missing != -1) || (data[4].fvalue <= (double)0.7368800044059754528) ) ) {
result[0] += -0.0055348241522621645;
} else {
result[0] += -0.0004181168565082771;
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1095427945256233354) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1075900010764598985) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1024207808077335496) ) ) {
result[0] += 1.70380093130198e-05;
} else {
result[0] += -0.002155029944962636;
}
} else {
result[0] += 0.006062987982255402;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.121079999953508391) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.114733021706342711) ) ) {
result[0] += -7.274784104642712e-05;
} else {
result[0] += -0.00824639533802591;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1251318380236625949) ) ) {
result[0] += 0.006609540699245279;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1314154043793678561) ) ) {
result[0] += -0.0018163630049240168;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1346441954374313632) ) ) {
result[0] += 0.002890753965322636;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.141714997589588193) ) ) {
result[0] += -0.0014938839854876278;
} else {
result[0] += 5.0138914324887725e-06;
}
}
}
}
}
}
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.05510684475302696922) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.008625000249594451732) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.007909958250820638484) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.006723974831402302656) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.006254999898374081525) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.006062559317797423276) ) ) {
result[0] += -3.128023013912189e-05;
} else {
result[0] += 0.0017035012529755477;
}
} else {
result[0] += -0.0018323610091657947;
}
} else {
result[0] += 0.001386157522822574;
}
} else {
result[0] += -0.0025238018130218838;
}
} else {
result[0] += 0.000437144991229168;
}
} else {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.06375493854284287887) ) ) {
if ( LIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.05918321944773197868) ) ) {
result[0] += -0.0010805277875047539;
} else {
result[0] += -0.0034661149554028126;
}
} else {
if ( UNLIKELY( !(data[7].missing != -1) || (data[7].fvalue <= (double)0.06678467616438867049) ) ) {
result[0] += 0.0017056527678289397;
} else {
result[0] += -0.00015064907139418311;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1850550025701523105) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1809189841151237765) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04054113849997521141) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03581710718572140434) ) ) {
result[0] += 6.372782859451456e-05;
} else {
result[0] += -0.002664477365953296;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04226941801607609489) ) ) {
result[0] += 0.0037737713527387006;
} else {
result[0] += 7.162105856374734e-05;
}
}
} else {
result[0] += 0.0020223473451670398;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2748294025659561712) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2467617020010948459) ) ) {
result[0] += -0.00018566036517484008;
} else {
result[0] += -0.0014467526597499519;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2934687435626984198) ) ) {
result[0] += 0.0020394165407346585;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.3087843805551529486) ) ) {
result[0] += -0.001463482942474039;
} else {
result[0] += -5.6613495241635415e-05;
}
}
}
}
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3372756391763687689) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3218342065811157782) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3194535225629807074) ) ) {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.1418175175786018649) ) ) {
result[0] += -5.1902181752041205e-05;
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.1550403609871864596) ) ) {
result[0] += 0.0009865490528290543;
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3105349093675613958) ) ) {
result[0] += 0.00019741525376744526;
} else {
result[0] += -0.0009548441081855037;
}
}
}
} else {
result[0] += -0.002608260118480151;
}
} else {
if ( UNLIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3248226195573807318) ) ) {
result[0] += 0.001921866296239415;
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.3314403295516968329) ) ) {
result[0] += -5.132212944460404e-05;
} else {
result[0] += 0.0016453080470866198;
}
}
}
} else {
if ( LIKELY( !(data[5].missing != -1) || (data[5].fvalue <= (double)0.4490338265895844061) ) ) {
result[0] += -0.0003100596718091073;
} else {
result[0] += 0.00010812594549431991;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01711339130997658123) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01022574957460165197) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00974522391334176237) ) ) {
result[0] += -7.952945407738489e-06;
} else {
result[0] += 0.0049134743080853855;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01127042807638645346) ) ) {
result[0] += -0.0032243975353147534;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01455982821062207395) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0139533244073390978) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01285265898331999952) ) ) {
result[0] += 0.0007337611834766755;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01370000001043081457) ) ) {
result[0] += -0.0031524168612778276;
} else {
result[0] += 0.0005383171217364274;
}
}
} else {
result[0] += 0.0025794742464726864;
}
} else {
result[0] += -0.001165000081500667;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01798500027507543911) ) ) {
result[0] += 0.0036325612872933778;
} else {
result[0] += 2.984905377054486e-05;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00624694838188588706) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.005883767502382398519) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.004640614381060005102) ) ) {
result[0] += 3.776487242981087e-05;
} else {
result[0] += -0.0005030937598721538;
}
} else {
result[0] += 0.004697081322354216;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.006549349753186107549) ) ) {
result[0] += -0.00427368640050984;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.007036525988951326284) ) ) {
result[0] += -0.00116428291424202;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0074971155263483533) ) ) {
result[0] += 0.0041344157446174465;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.008496486581861974544) ) ) {
result[0] += -0.00233969471633524;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01022574957460165197) ) ) {
result[0] += 0.0011725444585856501;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0105569739826023596) ) ) {
result[0] += -0.002359999094657839;
} else {
result[0] += 1.4519116806544237e-05;
}
}
}
}
}
}
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0001019140509015414999) ) ) {
result[0] += -0.00011533313865726609;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0002529880293877795881) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0001940146103152074191) ) ) {
result[0] += 0.000432726718102075;
} else {
result[0] += 0.001550109903712351;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0003343441785546020215) ) ) {
result[0] += -0.0006034044723897031;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0006306807044893504273) ) ) {
result[0] += 0.000993956130314138;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.001060796028468758085) ) ) {
result[0] += -0.0009240015267365814;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.001635903317946940877) ) ) {
result[0] += 0.000747603860493335;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.002413507550954819159) ) ) {
result[0] += -0.0010884708219806793;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00274055288173258348) ) ) {
result[0] += 0.0019149546523393151;
} else {
result[0] += -2.3968454137198006e-05;
}
}
}
}
}
}
}
}
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.0001032584841595962779) ) ) {
result[0] += 0.00012130776566808507;
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.001575278583914041736) ) ) {
result[0] += -0.0002405337354533174;
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.002039349987171590762) ) ) {
result[0] += 0.0008559825676976678;
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.03475334309041500785) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.03214499913156033256) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.02603434026241302837) ) ) {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.02512401808053255428) ) ) {
result[0] += -1.317010850558213e-06;
} else {
result[0] += -0.003335912445268734;
}
} else {
if ( LIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.02915388811379671444) ) ) {
result[0] += 0.0015166953978546043;
} else {
result[0] += -0.0009181794905486153;
}
}
} else {
result[0] += -0.0024702440231086052;
}
} else {
if ( UNLIKELY( !(data[8].missing != -1) || (data[8].fvalue <= (double)0.03635236434638500908) ) ) {
result[0] += 0.002769674274802425;
} else {
result[0] += -4.220949596500426e-06;
}
}
}
}
}
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.009020774159580470866) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.006926261587068439397) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.006593405269086361799) ) ) {
result[0] += -2.9863327670192807e-05;
} else {
result[0] += 0.0019317346840824296;
}
} else {
result[0] += -0.0007929712540641524;
}
} else {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.01107595767825842077) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.01049190713092684919) ) ) {
result[0] += 0.0009036356257638544;
} else {
result[0] += 0.002875643458002785;
}
} else {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.01362919202074408705) ) ) {
if ( LIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.01294521940872073347) ) ) {
result[0] += -0.00013533842051306554;
} else {
result[0] += -0.0016898610478392583;
}
} else {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.03629014082252979972) ) ) {
if ( UNLIKELY( !(data[6].missing != -1) || (data[6].fvalue <= (double)0.01511178445070982153) ) ) {
result[0] += 0.0012745703772859423;
} else {
result[0] += 0.0004383332424545637;
}
} else {
result[0] += -1.1499880195693734e-05;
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
