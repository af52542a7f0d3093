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
return 3;
}
const char* get_threshold_type(void) {
return "float64";
}
const char* get_leaf_output_type(void) {
return "float64";
}
void predict(union Entry* data, int pred_margin, double* result) {
unsigned int tmp;
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1073408946394920488) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0450710728764534066) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01536192605271935636) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002989923930726945834) ) ) {
result[0] += 2.7012918571931954;
} else {
result[0] += 2.744032940243634;
}
} else {
result[0] += 2.8022423948137116;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06956757605075837569) ) ) {
result[0] += 2.9022768949870876;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08766316249966622787) ) ) {
result[0] += 2.9750092331097067;
} else {
result[0] += 3.045016712512912;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2009228020906448642) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1373954862356186191) ) ) {
result[0] += 3.140003507562737;
} else {
result[0] += 3.255204961020844;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2517725229263306219) ) ) {
result[0] += 3.3233712445628556;
} else {
result[0] += 3.4226902841795392;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3707679510116577704) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1208478026092052598) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04351023584604264) ) ) {
result[0] += 0.19904874671571238;
} else {
result[0] += 0.14478906986815931;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2246732711791992465) ) ) {
result[0] += 0.07398087638481075;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3029329180717468817) ) ) {
result[0] += 0.0026049977657614087;
} else {
result[0] += -0.05168602380659305;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.5732226371765137829) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4513894766569138128) ) ) {
result[0] += -0.12122268168337517;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.5095424056053162731) ) ) {
result[0] += -0.19189289827096775;
} else {
result[0] += -0.25037847755396625;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.6753143072128297009) ) ) {
result[0] += -0.31364153845271575;
} else {
result[0] += -0.4109492245195702;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1004685238003730913) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03059357684105635036) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01324481796473264868) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.003811306436546147303) ) ) {
result[0] += -0.09034077109855922;
} else {
result[0] += -0.07432435215536745;
}
} else {
result[0] += -0.04884075122459066;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06049546785652638176) ) ) {
result[0] += -0.011021411033779687;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07363536208868028121) ) ) {
result[0] += 0.02854260404297576;
} else {
result[0] += 0.06729639226965023;
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1588415503501892367) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1132795214653015275) ) ) {
result[0] += 0.09824688822509416;
} else {
result[0] += 0.15249539871943077;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1799791976809501926) ) ) {
result[0] += 0.2147798836733206;
} else {
result[0] += 0.26663816075072166;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09560606628656388717) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03311573900282383659) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02212371584028005947) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.006525878794491291914) ) ) {
result[0] += -0.11606317525461764;
} else {
result[0] += -0.10318901053896694;
}
} else {
result[0] += -0.08078504617510256;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05973632819950581291) ) ) {
result[0] += -0.04718760563665098;
} else {
result[0] += -0.002097107377030899;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1755713894963264743) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1243625245988369127) ) ) {
result[0] += 0.03648622327224795;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1492767333984375278) ) ) {
result[0] += 0.07838955437445581;
} else {
result[0] += 0.10512837844987709;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2862978130578995306) ) ) {
result[0] += 0.13555616976018006;
} else {
result[0] += 0.17206131207054273;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3426394164562225897) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1620363444089889804) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07005309313535691695) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.007189853815361858282) ) ) {
result[0] += 0.08517317175241644;
} else {
result[0] += 0.0702049266151901;
}
} else {
result[0] += 0.04892457767579542;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2675046473741531927) ) ) {
result[0] += 0.01338700270770125;
} else {
result[0] += -0.014384290364467023;
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.6133057177066804089) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.474863052368164118) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4125321060419083197) ) ) {
result[0] += -0.03700659501393787;
} else {
result[0] += -0.06728905230287209;
}
} else {
result[0] += -0.09574793546851311;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.8097930848598481335) ) ) {
result[0] += -0.14682881307772747;
} else {
result[0] += -0.1835459500319441;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09319487586617471175) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02665290888398886074) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.008533824700862171) ) ) {
result[0] += -0.034722490780153846;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02083504572510719646) ) ) {
result[0] += -0.02768296873836504;
} else {
result[0] += -0.017141182896376853;
}
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04858287237584591606) ) ) {
result[0] += -0.010784104005516604;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07926672324538232284) ) ) {
result[0] += 0.012726121951358025;
} else {
result[0] += 0.02553131094072928;
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1422622725367546359) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1277816444635391513) ) ) {
result[0] += 0.04043882544774985;
} else {
result[0] += 0.0621691346449799;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1961514949798584262) ) ) {
result[0] += 0.08820222257132979;
} else {
result[0] += 0.10875469534691998;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07966806367039681869) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0279338443651795422) ) ) {
result[0] += -0.0444608031922119;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05556061677634716728) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0450710728764534066) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03836508467793465355) ) ) {
result[0] += -0.02145615275411019;
} else {
result[0] += -0.0016045030802512553;
}
} else {
result[0] += -0.029544909920447712;
}
} else {
result[0] += -0.006548985621295198;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1657756268978119174) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1145060546696186204) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1073408946394920488) ) ) {
result[0] += 0.014861725386101823;
} else {
result[0] += -0.007222445443614823;
}
} else {
result[0] += 0.03347353175282478;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2251620143651962558) ) ) {
result[0] += 0.049404715464703486;
} else {
result[0] += 0.06583653911324379;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3253642618656159002) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1787029728293419162) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02060395665466785778) ) ) {
result[0] += 0.034152371490449224;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09206510707736016708) ) ) {
result[0] += 0.026156423676430528;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1208478026092052598) ) ) {
result[0] += 0.008904873699853464;
} else {
result[0] += 0.02275317589653412;
}
}
}
} else {
result[0] += 0.00015282787764237635;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.5568162500858307995) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3962308168411255438) ) ) {
result[0] += -0.014570155798751058;
} else {
result[0] += -0.02628284800590925;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.743719547986984364) ) ) {
result[0] += -0.05240879452926672;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.9254092872142792858) ) ) {
result[0] += -0.06875753023374744;
} else {
result[0] += -0.08814870895507515;
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08866613358259202438) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03943467885255814293) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01916516758501530041) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0008979079429991544377) ) ) {
result[0] += -0.014698618797998681;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01324481796473264868) ) ) {
result[0] += -0.011280636437937473;
} else {
result[0] += -0.014670910344301107;
}
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03059357684105635036) ) ) {
result[0] += -0.005988033837658642;
} else {
result[0] += -0.01241290281225385;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04248450696468353965) ) ) {
result[0] += -0.0027645294737057425;
} else {
result[0] += 0.004509194046963431;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.136242374777793912) ) ) {
result[0] += 0.017031957876450222;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1751451417803764621) ) ) {
result[0] += 0.031648275541133516;
} else {
result[0] += 0.043541550456819955;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09311534091830254989) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02514437958598137249) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.009505696129053832835) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002989923930726945834) ) ) {
result[0] += -0.0184353738533246;
} else {
result[0] += -0.026130877415500763;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01536192605271935636) ) ) {
result[0] += -0.008366015283581807;
} else {
result[0] += -0.019477984069086508;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05151164531707764366) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0450710728764534066) ) ) {
result[0] += -0.005491651545072743;
} else {
result[0] += -0.017718838628230645;
}
} else {
result[0] += -0.001220137684324207;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1572457179427147189) ) ) {
result[0] += 0.011115606257369846;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.299312248826026972) ) ) {
result[0] += 0.02119717345285903;
} else {
result[0] += 0.02746635618722231;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3354270309209824164) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1466145217418670932) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01453230809420347387) ) ) {
result[0] += 0.014059968345588512;
} else {
result[0] += 0.009671336085068316;
}
} else {
result[0] += 0.0008431275591353654;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.631708681583404652) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.5295570492744446911) ) ) {
result[0] += -0.008017854264706116;
} else {
result[0] += -0.015944600219475795;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.6753143072128297009) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.6443570256233216442) ) ) {
result[0] += -0.02287907114620807;
} else {
result[0] += -0.04315687410707536;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.699930042028427235) ) ) {
result[0] += -0.010939482782946274;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.8902041018009186901) ) ) {
result[0] += -0.025381698596828994;
} else {
result[0] += -0.03555489953408705;
}
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0841238833963871141) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03719049319624901512) ) ) {
result[0] += -0.005155353380657449;
} else {
result[0] += 0.0009832444647487862;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1499863117933273593) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1233546175062656541) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1132795214653015275) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1088675372302532335) ) ) {
result[0] += 0.006645238368108093;
} else {
result[0] += 0.01768199460869276;
}
} else {
result[0] += -0.0013701566666338382;
}
} else {
result[0] += 0.010678861916783395;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2054331451654434482) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1588415503501892367) ) ) {
result[0] += 0.024585364594881285;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1638350337743759433) ) ) {
result[0] += 0.0018392859050020132;
} else {
result[0] += 0.0150756984632914;
}
}
} else {
result[0] += 0.018082742554531118;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1189634464681148668) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03579211421310902336) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01205078093335032637) ) ) {
result[0] += -0.008691896082247375;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01536192605271935636) ) ) {
result[0] += 0.0002951412234695959;
} else {
result[0] += -0.0067527602206525345;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1073408946394920488) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1032606251537799974) ) ) {
result[0] += -0.00040355471059163553;
} else {
result[0] += 0.021916625293366788;
}
} else {
result[0] += -0.007876265639784956;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1373954862356186191) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1312339976429939548) ) ) {
result[0] += 0.007420567782165288;
} else {
result[0] += 0.0282006462951749;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1453289613127708713) ) ) {
result[0] += -0.011676172216088366;
} else {
result[0] += 0.009414780091809852;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2556155323982239325) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2246732711791992465) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.203406184911727933) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07893059775233270126) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04351023584604264) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02943550702184439052) ) ) {
result[0] += 0.00548016879926133;
} else {
result[0] += -0.005496996677705947;
}
} else {
result[0] += 0.010965774082947872;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1208478026092052598) ) ) {
result[0] += -0.0021656463413278603;
} else {
result[0] += 0.0065655021541235455;
}
}
} else {
result[0] += -0.012106102425533947;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2354296594858169833) ) ) {
result[0] += 0.017851626167726453;
} else {
result[0] += 0.008046694605827888;
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.631708681583404652) ) ) {
result[0] += -0.004120682221548491;
} else {
result[0] += -0.01154046186435777;
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0841238833963871141) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02403766568750143398) ) ) {
result[0] += -0.0022785724676174504;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03059357684105635036) ) ) {
result[0] += 0.002778979080164634;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03549524210393429496) ) ) {
result[0] += -0.006060847358359055;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04476183839142323234) ) ) {
result[0] += -0.0016738138151357683;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06049546785652638176) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05400734208524227836) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04858287237584591606) ) ) {
result[0] += 0.0038519428659837865;
} else {
result[0] += -0.0030920967302360647;
}
} else {
result[0] += 0.010703975112861008;
}
} else {
result[0] += -0.001162177238209313;
}
}
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1335445418953895846) ) ) {
result[0] += 0.0024694980760718186;
} else {
result[0] += 0.00679340141860807;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07720834389328957992) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06956757605075837569) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02010109461843967785) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01536192605271935636) ) ) {
result[0] += -0.0031507771602975404;
} else {
result[0] += -0.008911800078710399;
}
} else {
result[0] += 0.00015603546778770064;
}
} else {
result[0] += -0.011726027852979208;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2215782254934311191) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08766316249966622787) ) ) {
result[0] += 0.009519200828722256;
} else {
result[0] += 0.0011861670332002445;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2517725229263306219) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2325708866119385043) ) ) {
result[0] += 0.007029211142257669;
} else {
result[0] += 0.02210156104247033;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2695569545030594427) ) ) {
result[0] += -0.01579031557390836;
} else {
result[0] += 0.005005219448645084;
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4204482436180115301) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09958434849977494674) ) ) {
result[0] += 0.002394180470911352;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1208478026092052598) ) ) {
result[0] += -0.005170590509334598;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1326992362737655917) ) ) {
result[0] += 0.010487962077179176;
} else {
result[0] += 4.4767280882218594e-05;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4513894766569138128) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4344591200351715643) ) ) {
result[0] += -0.00549049921209039;
} else {
result[0] += -0.01943465962361674;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.5295570492744446911) ) ) {
result[0] += 0.0025265150475301174;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.5732226371765137829) ) ) {
result[0] += -0.010698276129584261;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.5926396250724793591) ) ) {
result[0] += 0.008166832069731423;
} else {
result[0] += -0.004572689751653177;
}
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06426074355840684371) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06049546785652638176) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05868152529001236656) ) ) {
result[0] += -0.0008048930277908176;
} else {
result[0] += 0.006928452238969925;
}
} else {
result[0] += -0.005059721533481114;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1860354840755462924) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1799791976809501926) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1751451417803764621) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07363536208868028121) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06650999933481217818) ) ) {
result[0] += 0.001721757511919956;
} else {
result[0] += 0.010127205329329378;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07703429460525514083) ) ) {
result[0] += -0.005043448333116382;
} else {
result[0] += 0.0010350284977363121;
}
}
} else {
result[0] += 0.01005447639701665;
}
} else {
result[0] += -0.01017015405112553;
}
} else {
result[0] += 0.0034104648076553603;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1008426882326603075) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08766316249966622787) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08275724574923516708) ) ) {
result[0] += -0.000995351548642098;
} else {
result[0] += 0.013026404655900178;
}
} else {
result[0] += -0.004149322504624416;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1073408946394920488) ) ) {
result[0] += 0.006966408287230912;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1089989952743053575) ) ) {
result[0] += -0.010302543316244668;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1373954862356186191) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1281832233071327487) ) ) {
result[0] += -0.00017312548338823663;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1339574009180069247) ) ) {
result[0] += 0.007039884536322301;
} else {
result[0] += 0.016635477279700484;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.141813494265079526) ) ) {
result[0] += -0.012160555392868432;
} else {
result[0] += 0.001542724589183634;
}
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2804973870515823919) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2246732711791992465) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2132692858576774875) ) ) {
result[0] += 0.0008002830766892386;
} else {
result[0] += -0.009101835236796297;
}
} else {
result[0] += 0.0030327116088920704;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3029329180717468817) ) ) {
result[0] += -0.008378617631755823;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3166957795619965155) ) ) {
result[0] += 0.007521873040139427;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3707679510116577704) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3591051101684570868) ) ) {
result[0] += -0.003233479073948784;
} else {
result[0] += -0.014994510823278687;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3888013511896133978) ) ) {
result[0] += 0.011983466430933393;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.9488170742988587536) ) ) {
result[0] += -0.0011170245010452638;
} else {
result[0] += -0.00871746319140612;
}
}
}
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01869462709873915066) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002989923930726945834) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0005441051325760782849) ) ) {
result[0] += -0.0014594983472855675;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.001907239202409982898) ) ) {
result[0] += 0.0030767980185813695;
} else {
result[0] += 0.007302871020083624;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.004994137911126018438) ) ) {
result[0] += -0.008288367259302142;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01536192605271935636) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01375468261539936239) ) ) {
result[0] += -0.00178475951892193;
} else {
result[0] += 0.006184548515786569;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01740381587296724666) ) ) {
result[0] += -0.008182747162345239;
} else {
result[0] += -0.0014187889936350306;
}
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02212371584028005947) ) ) {
result[0] += 0.003176319025307573;
} else {
result[0] += 0.00039733395698616993;
}
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.007057282840833068761) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.003811306436546147303) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.002367415698245168166) ) ) {
result[0] += -0.000685573313250081;
} else {
result[0] += 0.0024323019522884634;
}
} else {
result[0] += -0.0028144826498953707;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01324481796473264868) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01098765479400754148) ) ) {
result[0] += 0.0011619267309086424;
} else {
result[0] += 0.005059703173054904;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01548154558986425573) ) ) {
result[0] += -0.004161250322177033;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1499863117933273593) ) ) {
result[0] += 0.000208558142026604;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1588415503501892367) ) ) {
result[0] += 0.006458739383427775;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1638350337743759433) ) ) {
result[0] += -0.004822175663985145;
} else {
result[0] += 0.0013348563768144123;
}
}
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.5387262105941773571) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.5095424056053162731) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.4907654225826263983) ) ) {
result[0] += 0.00025840669071475496;
} else {
result[0] += -0.010788477658857838;
}
} else {
result[0] += 0.004492279728304881;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.5732226371765137829) ) ) {
result[0] += -0.006575912131815479;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.5818985104560853161) ) ) {
result[0] += 0.008496457031428893;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.6133057177066804089) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.6022903621196747936) ) ) {
result[0] += -0.0011318355487061793;
} else {
result[0] += -0.01198143774075946;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.6206197440624238171) ) ) {
result[0] += 0.010151606658370217;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.6753143072128297009) ) ) {
result[0] += -0.0039807900593251885;
} else {
result[0] += 8.783833875422937e-05;
}
}
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.8620210886001588024) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.8097930848598481335) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.7731814086437226452) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0005233637639321387898) ) ) {
result[0] += 0.0010172319934846255;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04351023584604264) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03645048663020134666) ) ) {
result[0] += -0.0008022522515708161;
} else {
result[0] += -0.0067773916194309915;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05279481597244740226) ) ) {
result[0] += 0.009750285434297007;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.6753143072128297009) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.6643915772438050427) ) ) {
result[0] += 1.274343334640122e-06;
} else {
result[0] += -0.013494986935447041;
}
} else {
result[0] += 0.0018149381204725693;
}
}
}
}
} else {
result[0] += -0.006795886219282078;
}
} else {
result[0] += 0.005540441401968233;
}
} else {
result[0] += -0.0029058633327456763;
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.183568388223648099) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1755713894963264743) ) ) {
result[0] += -0.00023432263157331383;
} else {
result[0] += -0.005803772802312818;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2009228020906448642) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.192943647503852872) ) ) {
result[0] += 0.005186355807916475;
} else {
result[0] += 0.01586938371737171;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2148501500487327853) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2106204330921173373) ) ) {
result[0] += -0.014388520548689283;
} else {
result[0] += -0.006628140764296769;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2517725229263306219) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2421489879488945285) ) ) {
result[0] += 0.001911439617134923;
} else {
result[0] += 0.012340419910525759;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2617694735527039129) ) ) {
result[0] += -0.014524911664983247;
} else {
result[0] += 0.0008064955652598557;
}
}
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05031974241137505272) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0450710728764534066) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04206434451043606498) ) ) {
result[0] += -0.00027218736780571683;
} else {
result[0] += 0.011459064125730866;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04758133552968502739) ) ) {
result[0] += -0.013460728916829414;
} else {
result[0] += -0.0036822511559582495;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05973632819950581291) ) ) {
result[0] += 0.004136571579220287;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06311035156250001388) ) ) {
result[0] += -0.009733947180901915;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06956757605075837569) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06617567315697671371) ) ) {
result[0] += 0.0011667016889963188;
} else {
result[0] += 0.01198537764282194;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07358359545469285445) ) ) {
result[0] += -0.008500283340460579;
} else {
result[0] += 0.00026447847575960295;
}
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04008666612207890251) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03059357684105635036) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02784147206693888058) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.000109685930510750054) ) ) {
result[0] += -0.0005425047264183802;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.003811306436546147303) ) ) {
result[0] += 0.00044350857825187163;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.005596121074631811056) ) ) {
result[0] += -0.0023815407068555248;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01324481796473264868) ) ) {
result[0] += 0.000776930720262694;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0139930658042430895) ) ) {
result[0] += -0.002825652990504155;
} else {
result[0] += -0.00010096125853969035;
}
}
}
}
}
} else {
result[0] += 0.0033223785742949176;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03251835331320763328) ) ) {
result[0] += -0.005336932481079268;
} else {
result[0] += -0.0010150528554691354;
}
}
} else {
result[0] += 0.00044545159430463223;
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2445746511220932284) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2246732711791992465) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2077879160642624179) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1620363444089889804) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1523902341723442355) ) ) {
result[0] += 0.00015974831847569937;
} else {
result[0] += -0.007892638224723709;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1864150837063789645) ) ) {
result[0] += 0.0043352423222962405;
} else {
result[0] += -0.0001893592546634061;
}
}
} else {
result[0] += -0.003465548831120435;
}
} else {
result[0] += 0.0051153568026429935;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2675046473741531927) ) ) {
result[0] += -0.004668659978128453;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2757501006126404364) ) ) {
result[0] += 0.004056941119070238;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.3029329180717468817) ) ) {
result[0] += -0.002672819018880881;
} else {
result[0] += -1.9693466471839223e-05;
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.7117149233818055309) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.6753143072128297009) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.6565968990325928845) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.6133057177066804089) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.6022903621196747936) ) ) {
result[0] += 1.4905034899418891e-05;
} else {
result[0] += -0.004516780377523979;
}
} else {
result[0] += 0.0032890414963745013;
}
} else {
result[0] += -0.004942862620415724;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.6875524222850800671) ) ) {
result[0] += 0.010398291044711025;
} else {
result[0] += 0.0007538791602933328;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.8097930848598481335) ) ) {
result[0] += -0.0021867413670318176;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.8417257368564606823) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.8328896462917328991) ) ) {
result[0] += 0.006171710602154092;
} else {
result[0] += 0.0021299282319318987;
}
} else {
result[0] += -0.0013624732233740795;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.9791006147861481823) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.9254092872142792858) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.9077208042144776501) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1043868958950042863) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09206510707736016708) ) ) {
result[0] += 6.0636888052612424e-05;
} else {
result[0] += 0.0031529756961390376;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1208478026092052598) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.112089976668357863) ) ) {
result[0] += -0.001158986349037363;
} else {
result[0] += -0.007731221940518864;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1288289278745651523) ) ) {
result[0] += 0.005045202989065979;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1620363444089889804) ) ) {
result[0] += -0.0012926703191845697;
} else {
result[0] += 6.236996223957478e-05;
}
}
}
}
} else {
result[0] += -0.0034428577399826924;
}
} else {
result[0] += 0.001952120848286352;
}
} else {
result[0] += -0.0032342928907455643;
}
// Apply base_scores
result[0] += 0;
// Apply postprocessor
if (!pred_margin) { postprocess(result); }
}
void postprocess(double* result) {
// Do nothing
}
