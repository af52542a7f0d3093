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
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02630108594894409527) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.005468495190143586072) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00172499998006969712) ) ) {
result[0] += -0.06879004499939483;
} else {
result[0] += -0.04059609305110616;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0108869634568691271) ) ) {
result[0] += -0.003584079056765506;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01434632344171405012) ) ) {
result[0] += 0.026505314549526583;
} else {
result[0] += 0.05064840339216979;
}
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09330981224775315719) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04629996232688427665) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03352535702288151481) ) ) {
result[0] += 0.07955902317465233;
} else {
result[0] += 0.10873606916631495;
}
} else {
result[0] += 0.151702708510163;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1364875808358192721) ) ) {
result[0] += 0.19853898672171377;
} else {
result[0] += 0.23110801451043372;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1013391166925430437) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03794614225625992515) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01343774609267711813) ) ) {
result[0] += 0.10828846357115564;
} else {
result[0] += 0.07854889555105549;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0717049017548561235) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05144772492349148491) ) ) {
result[0] += 0.05082413599675355;
} else {
result[0] += 0.029820256074236506;
}
} else {
result[0] += -0.0029358113159747156;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2076500952243805209) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1356044188141823092) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1152630820870399614) ) ) {
result[0] += -0.032542549662703514;
} else {
result[0] += -0.05977796459982119;
}
} else {
result[0] += -0.09478997982523754;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2681100070476532538) ) ) {
result[0] += -0.12860424486262506;
} else {
result[0] += -0.156508257212059;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08830999955534936385) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02666614763438701977) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.004901782143861056242) ) ) {
result[0] += 0.046083145921924924;
} else {
result[0] += 0.03723749669361518;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05784499831497669914) ) ) {
result[0] += 0.020628507139228435;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08110499754548074203) ) ) {
result[0] += 0.010108033609155803;
} else {
result[0] += -0.004417390312025655;
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1533738449215889255) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.121521037071943297) ) ) {
result[0] += -0.012938806796519091;
} else {
result[0] += -0.025472763407295942;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2406463772058487216) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1817207261919975558) ) ) {
result[0] += -0.04088361537351934;
} else {
result[0] += -0.048527028449716396;
}
} else {
result[0] += -0.06232971268123703;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02309988066554069866) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.006596747785806656751) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.003105631563812494712) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0004133831971557811445) ) ) {
result[0] += -0.035473600834932256;
} else {
result[0] += -0.027777682526323448;
}
} else {
result[0] += -0.01664506756585563;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.008180000353604556865) ) ) {
result[0] += -0.006697852121906768;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01829499937593937267) ) ) {
result[0] += 0.005583394862506244;
} else {
result[0] += 0.013811661777974065;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06614725664258004623) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03746198490262032249) ) ) {
result[0] += 0.025616832890163633;
} else {
result[0] += 0.04547591198247508;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1148779727518558641) ) ) {
result[0] += 0.06654941192173483;
} else {
result[0] += 0.0836058760190713;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.116750359535217299) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0357881877571344445) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.007704259827733040723) ) ) {
result[0] += 0.00923287899665056;
} else {
result[0] += 0.0038868187424605303;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0539475064724683831) ) ) {
result[0] += -0.000984089777123773;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09624346718192101913) ) ) {
result[0] += -0.007506349470418028;
} else {
result[0] += -0.014230091030605014;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.220173545181751279) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1643326133489609042) ) ) {
result[0] += -0.022289703600097254;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2008093744516372958) ) ) {
result[0] += -0.031534213056927884;
} else {
result[0] += -0.03749787498540245;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2753375172615051825) ) ) {
result[0] += -0.04493805508712557;
} else {
result[0] += -0.05045423742016041;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0909160301089286943) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03051500022411346782) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02021210454404354442) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001908222504425794103) ) ) {
result[0] += 0.018927229936725496;
} else {
result[0] += 0.01604490177092965;
}
} else {
result[0] += 0.012200584468359033;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04662500135600567558) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03794614225625992515) ) ) {
result[0] += 0.0058973894630862675;
} else {
result[0] += 0.01197095947303266;
}
} else {
result[0] += 0.003484038136024928;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1637770161032676974) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1448676511645317355) ) ) {
result[0] += -0.007320357170786774;
} else {
result[0] += -0.014681811746000428;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2968499958515167791) ) ) {
result[0] += -0.01941536449577828;
} else {
result[0] += -0.02616072706436186;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02162147965282202114) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.004119223915040493879) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0007750000222586096417) ) ) {
result[0] += -0.014077121963721993;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00172499998006969712) ) ) {
result[0] += -0.00811947228303161;
} else {
result[0] += -0.012357468078022323;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.007650135317817331228) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.005468495190143586072) ) ) {
result[0] += -0.0006165530548676801;
} else {
result[0] += -0.008156429272487054;
}
} else {
result[0] += 0.00228254477032486;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05979165434837342002) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04043499939143658378) ) ) {
result[0] += 0.010201975106183746;
} else {
result[0] += 0.018298125787408793;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1232236884534359117) ) ) {
result[0] += 0.026117777192306065;
} else {
result[0] += 0.033554369121138586;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.136328063905239133) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02794779278337955822) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.001124630798585713127) ) ) {
result[0] += 0.0037581937595139716;
} else {
result[0] += 0.0024043478869392354;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07306187599897386031) ) ) {
result[0] += -0.0006763712470137883;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1044896394014358659) ) ) {
result[0] += -0.004985860628902599;
} else {
result[0] += -0.006391770198297972;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2295836359262466708) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1740158870816231051) ) ) {
result[0] += -0.011341568581004232;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2061524093151092807) ) ) {
result[0] += -0.013846670389699629;
} else {
result[0] += -0.01595268683038227;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3025213032960892279) ) ) {
result[0] += -0.019054661273890185;
} else {
result[0] += -0.020318161198622592;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03031305316835642208) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.003780307364650071101) ) ) {
result[0] += -0.005361795856172766;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.009203708264976741618) ) ) {
result[0] += -0.001374378575564217;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0108869634568691271) ) ) {
result[0] += 0.007853444501312975;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01679479144513607372) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01434632344171405012) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01322589442133903677) ) ) {
result[0] += -0.001540039677112309;
} else {
result[0] += 0.00429637650295676;
}
} else {
result[0] += -0.005525517860831359;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02630108594894409527) ) ) {
result[0] += 0.0030078483655918216;
} else {
result[0] += -0.002190787237421724;
}
}
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07704297825694085555) ) ) {
result[0] += 0.006934573468170558;
} else {
result[0] += 0.013074992622746863;
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08476347848773004012) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02304077893495560039) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01343774609267711813) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.008399361744523050136) ) ) {
result[0] += 0.00711205464503556;
} else {
result[0] += 0.0006831213919109761;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01728000026196241726) ) ) {
result[0] += 0.012345194210134408;
} else {
result[0] += 0.007114191556258496;
}
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06214343942701817253) ) ) {
result[0] += 0.0038858223569863755;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0717049017548561235) ) ) {
result[0] += -0.003070011217221353;
} else {
result[0] += 0.002684276657238181;
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1713634058833122531) ) ) {
result[0] += -0.0035304829193624904;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2852297723293304998) ) ) {
result[0] += -0.007945911716933181;
} else {
result[0] += -0.010479435219976982;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1292637810111046115) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04874826408922672966) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01790773216634989132) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.007704259827733040723) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002327251713722944693) ) ) {
result[0] += 0.0015077286536031504;
} else {
result[0] += 0.0007144098954086074;
}
} else {
result[0] += 0.0022341655120482187;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0357881877571344445) ) ) {
result[0] += -0.00011400088137334335;
} else {
result[0] += 0.0009053449874968342;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08438004553318025069) ) ) {
result[0] += -0.0009423714474915696;
} else {
result[0] += -0.0025520180337447883;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2442675679922104159) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1852577924728393832) ) ) {
result[0] += -0.004584906847628859;
} else {
result[0] += -0.006441264934882356;
}
} else {
result[0] += -0.008131599331387926;
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1263279095292091647) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04325294494628906944) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0007646069279871882092) ) ) {
result[0] += 0.0038125235788322616;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03794614225625992515) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03526782244443894127) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01343774609267711813) ) ) {
result[0] += 0.0014354592582342164;
} else {
result[0] += 0.0027415739107015283;
}
} else {
result[0] += -0.002483345011064901;
}
} else {
result[0] += 0.0050908989264435295;
}
}
} else {
result[0] += 0.00044216143468923274;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1356044188141823092) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1330699995160103122) ) ) {
result[0] += -0.004776262667060675;
} else {
result[0] += -0.01152802392033239;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1416415274143219272) ) ) {
result[0] += 0.003505088236314217;
} else {
result[0] += -0.003624929761312337;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02025825716555118908) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0001039464550558477776) ) ) {
result[0] += -0.002831436152311095;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.003533264971338212924) ) ) {
result[0] += -0.0014118354810500361;
} else {
result[0] += -0.00019797518185560488;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05307205580174923637) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04629996232688427665) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04234899580478668907) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03352535702288151481) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03098952397704124798) ) ) {
result[0] += 0.0020172386365266116;
} else {
result[0] += 0.006446802342358172;
}
} else {
result[0] += -0.0011460698469386123;
}
} else {
result[0] += 0.010693573889065585;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04959244839847088554) ) ) {
result[0] += -0.007545803507373956;
} else {
result[0] += 0.001039101152533616;
}
}
} else {
result[0] += 0.005128741894284977;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1459600999951362887) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06665696203708650069) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0192302400246262585) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.007704259827733040723) ) ) {
result[0] += 0.0005982443834017854;
} else {
result[0] += 0.0011483614599827401;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0539475064724683831) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04553052783012390831) ) ) {
result[0] += 0.0001057288797449551;
} else {
result[0] += -0.0007402198691845187;
}
} else {
result[0] += 0.0006855422655499378;
}
}
} else {
result[0] += -0.0010939586237034848;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2442675679922104159) ) ) {
result[0] += -0.0023784995689640496;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2753375172615051825) ) ) {
result[0] += -0.004191070708757437;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.292748823761940058) ) ) {
result[0] += -0.0019555313934688455;
} else {
result[0] += -0.003252909567370676;
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07550869882106782394) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0717049017548561235) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06829109787940980392) ) ) {
result[0] += 0.0009512453059548867;
} else {
result[0] += -0.007011863550158321;
}
} else {
result[0] += 0.004739164111382382;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2462550997734070102) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2076500952243805209) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1919684857130050937) ) ) {
result[0] += -0.0007523124810301292;
} else {
result[0] += -0.007563698103112474;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.218864999711513547) ) ) {
result[0] += 0.005798518958694484;
} else {
result[0] += -0.00014711130253944937;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2681100070476532538) ) ) {
result[0] += -0.005773443374971839;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2852297723293304998) ) ) {
result[0] += 0.002601709444892692;
} else {
result[0] += -0.002060766797188418;
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0195865891873836552) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)1.00000001800250948e-35) ) ) {
result[0] += -0.0011964817511730978;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01434632344171405012) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.009203708264976741618) ) ) {
result[0] += -0.0004661525371170724;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0108869634568691271) ) ) {
result[0] += 0.0041576990581708275;
} else {
result[0] += 0.0002362584682645458;
}
}
} else {
result[0] += -0.0020316029582935556;
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1571320667862892428) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09330981224775315719) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0814941190183162828) ) ) {
result[0] += 0.0009891237270497624;
} else {
result[0] += 0.007146249441192546;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.105513833463192) ) ) {
result[0] += -0.007996188018770162;
} else {
result[0] += -4.906972060867009e-06;
}
}
} else {
result[0] += 0.002811388337017827;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08077416941523553329) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01489343447610736067) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.007704259827733040723) ) ) {
result[0] += 0.00024657152474040944;
} else {
result[0] += 0.0007511549310458156;
}
} else {
result[0] += -1.130411866782722e-05;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1852577924728393832) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09624346718192101913) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09181061387062074142) ) ) {
result[0] += -0.0009672115865572723;
} else {
result[0] += -0.0025333649840571784;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09763602539896966415) ) ) {
result[0] += 0.001396079839850288;
} else {
result[0] += -0.00046194617015197793;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2008093744516372958) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1934548467397690097) ) ) {
result[0] += -0.001318836286413962;
} else {
result[0] += -0.003096327525182042;
}
} else {
result[0] += -0.0013041505374128276;
}
}
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02121886052191257824) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01343774609267711813) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01163723552599549467) ) ) {
result[0] += 0.0007047786607502555;
} else {
result[0] += -0.003582319637874218;
}
} else {
result[0] += 0.002108490691501074;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02666614763438701977) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02418499998748302807) ) ) {
result[0] += -0.0007738638394569426;
} else {
result[0] += -0.0034834200318164875;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03275747783482075431) ) ) {
result[0] += 0.0020688519310153738;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1299799978733063022) ) ) {
result[0] += 5.3197906259679455e-05;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1356044188141823092) ) ) {
result[0] += -0.003654077952515643;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1392399966716766635) ) ) {
result[0] += 0.003987759551860366;
} else {
result[0] += -0.000632026004227073;
}
}
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04234899580478668907) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.002698422642424703078) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00172499998006969712) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.001273137459065765359) ) ) {
result[0] += -0.0004046350348003315;
} else {
result[0] += 0.003535461227598451;
}
} else {
result[0] += -0.003602438790369861;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.005468495190143586072) ) ) {
result[0] += 0.0013055404311582911;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.006184098776429892454) ) ) {
result[0] += -0.0060395030688626125;
} else {
result[0] += -7.602536950158321e-05;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04629996232688427665) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04557838104665280082) ) ) {
result[0] += 0.0017555615320549811;
} else {
result[0] += 0.005613564805602018;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05205858685076237419) ) ) {
result[0] += -0.002353949522106221;
} else {
result[0] += 0.0009215772162859281;
}
}
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.001381622976623475768) ) ) {
result[0] += 0.0006565660952769747;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2579905837774277289) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2076500952243805209) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1980342864990234653) ) ) {
result[0] += -2.2081791799073767e-05;
} else {
result[0] += -0.004300422131549567;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2249299958348274509) ) ) {
result[0] += 0.0026232852446993024;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2406463772058487216) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2321000024676323215) ) ) {
result[0] += -2.1806050508123226e-06;
} else {
result[0] += -0.003184265240465652;
}
} else {
result[0] += 0.0011722667114231358;
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2681100070476532538) ) ) {
result[0] += -0.004644371758276371;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2774575799703598578) ) ) {
result[0] += 0.003219952418676966;
} else {
result[0] += -0.0004892169700883078;
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.004529372788965702924) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.004119223915040493879) ) ) {
result[0] += -0.00015434049327254308;
} else {
result[0] += -0.003237529488535846;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.005468495190143586072) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.005020803306251765165) ) ) {
result[0] += 0.001127345474882874;
} else {
result[0] += 0.005163239073090154;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.007056880509480834875) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.005825268803164363775) ) ) {
result[0] += -0.004036042959311534;
} else {
result[0] += -0.0012900374293989235;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0108869634568691271) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.009773815516382457561) ) ) {
result[0] += -2.3172732462656514e-05;
} else {
result[0] += 0.004022439094887133;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01204500021412968809) ) ) {
result[0] += -0.0019028425051466219;
} else {
result[0] += 0.00019211696282845104;
}
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06160299107432366111) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0539475064724683831) ) ) {
result[0] += 0.00010405213638080744;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05776806920766831138) ) ) {
result[0] += 0.0016263394117800088;
} else {
result[0] += 0.0003791267652279482;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1852577924728393832) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1643326133489609042) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1560525149106979648) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.116750359535217299) ) ) {
result[0] += -0.0004347652375412354;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1215115599334240098) ) ) {
result[0] += 0.0019814197597692587;
} else {
result[0] += -0.0001931220922105162;
}
}
} else {
result[0] += -0.0023227680470764393;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1680279821157455722) ) ) {
result[0] += 0.0012393693234549745;
} else {
result[0] += 9.574272846947175e-05;
}
}
} else {
result[0] += -0.0006042575412130864;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1447175443172455112) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1364875808358192721) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1232236884534359117) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09330981224775315719) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0846565812826156755) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0562004465609788964) ) ) {
result[0] += -6.335125491524543e-05;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06614725664258004623) ) ) {
result[0] += 0.0020081851121473994;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07265197858214379745) ) ) {
result[0] += -0.004060208913192384;
} else {
result[0] += 0.0004158876203548657;
}
}
}
} else {
result[0] += 0.004799291081370619;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.105513833463192) ) ) {
result[0] += -0.003775262428673666;
} else {
result[0] += -0.0011080601491756875;
}
}
} else {
result[0] += 0.004128483710252224;
}
} else {
result[0] += -0.006419004814827587;
}
} else {
result[0] += 0.0005262550215238946;
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06400999799370767074) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05144772492349148491) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04798999987542629936) ) ) {
result[0] += 4.524469325597854e-05;
} else {
result[0] += -0.0034285016432426857;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05369705706834793785) ) ) {
result[0] += 0.005882664151074593;
} else {
result[0] += 0.0018646593018194094;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0717049017548561235) ) ) {
result[0] += -0.0021531439622463435;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07347597554326058822) ) ) {
result[0] += 0.0031693537423775303;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1013391166925430437) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09844580292701722579) ) ) {
result[0] += -0.00019651434442723764;
} else {
result[0] += -0.006968151449346157;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1047298386693000932) ) ) {
result[0] += 0.00796005063364935;
} else {
result[0] += -0.00013735454778997979;
}
}
}
}
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01890776492655277599) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01343774609267711813) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.009960625786334277934) ) ) {
result[0] += 0.00011862946800859057;
} else {
result[0] += -0.0013611168019998566;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01523261237889528448) ) ) {
result[0] += 0.0025397032442015187;
} else {
result[0] += 0.0006711422121702153;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02666614763438701977) ) ) {
result[0] += -0.0007871063244764944;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02875507995486259807) ) ) {
result[0] += 0.0021465257367277732;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03794614225625992515) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03404819965362549522) ) ) {
result[0] += -0.00022148586450843917;
} else {
result[0] += -0.001678634019909109;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03946837224066258171) ) ) {
result[0] += 0.004163569135552583;
} else {
result[0] += -4.105457236308403e-05;
}
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1774621680378914157) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1643326133489609042) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1496843248605728427) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08766316249966622787) ) ) {
result[0] += 4.9015244155040624e-05;
} else {
result[0] += -0.00012544355882053516;
}
} else {
result[0] += -0.0008088897328757265;
}
} else {
result[0] += 0.00043016120747568597;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3025213032960892279) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2607773989439011175) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.220173545181751279) ) ) {
result[0] += -0.0006365804348928859;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2442675679922104159) ) ) {
result[0] += 0.0007095662572887186;
} else {
result[0] += -0.00038558456290047614;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2753375172615051825) ) ) {
result[0] += -0.001684951799564637;
} else {
result[0] += -0.00041978737185079644;
}
}
} else {
result[0] += -0.00020907803372026605;
}
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0001601626790943555805) ) ) {
result[0] += -0.0001323466588075837;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0004133831971557811445) ) ) {
result[0] += 0.0010637528490702135;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0009825812303461136602) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0007750000222586096417) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0006362201820593328368) ) ) {
result[0] += -0.0012146948885347522;
} else {
result[0] += 0.0005372902937853897;
}
} else {
result[0] += -0.001816764317540524;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00172499998006969712) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.001510000030975789049) ) ) {
result[0] += 0.0006028937427538386;
} else {
result[0] += 0.002296172794068993;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.002155406866222620444) ) ) {
result[0] += -0.0039456907442026725;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.003105631563812494712) ) ) {
result[0] += 0.0007194065212937725;
} else {
result[0] += 1.3570461154855183e-05;
}
}
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1447175443172455112) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1364875808358192721) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1232236884534359117) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02630108594894409527) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0244775963947176968) ) ) {
result[0] += -1.957526438670882e-05;
} else {
result[0] += 0.0033635986568468475;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02726956643164158214) ) ) {
result[0] += -0.00631668582145919;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03352535702288151481) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03205290995538235405) ) ) {
result[0] += 0.00033873715123435786;
} else {
result[0] += 0.003658721044912989;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03450683318078518608) ) ) {
result[0] += -0.005775248247021638;
} else {
result[0] += 3.567720234674882e-05;
}
}
}
}
} else {
result[0] += 0.0016212573763944103;
}
} else {
result[0] += -0.002468880188974495;
}
} else {
result[0] += 0.00023750772243646344;
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.002604432404041290717) ) ) {
result[0] += 0.00020715095155941811;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.004901782143861056242) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.003744999994523823695) ) ) {
result[0] += -0.0004652516113938604;
} else {
result[0] += -0.002009891009615871;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.005687718745321036252) ) ) {
result[0] += 0.0021913370879513513;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02203120291233063091) ) ) {
result[0] += 0.0001692341648770245;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05144772492349148491) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05055444687604904869) ) ) {
result[0] += -0.0001970125720053254;
} else {
result[0] += -0.002791518842299209;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05993011221289635398) ) ) {
result[0] += 0.0014818768538334027;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08110499754548074203) ) ) {
result[0] += -0.0005016687000546588;
} else {
result[0] += 2.7620930592306932e-05;
}
}
}
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1670094504952431003) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1533738449215889255) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1490349993109703342) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1152630820870399614) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1101369038224220415) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1013391166925430437) ) ) {
result[0] += -1.315016265213534e-06;
} else {
result[0] += 0.001524170129886005;
}
} else {
result[0] += -0.005424848807960412;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1263279095292091647) ) ) {
result[0] += 0.002485731580609917;
} else {
result[0] += -5.539226947013622e-07;
}
}
} else {
result[0] += -0.004156274142560334;
}
} else {
result[0] += 0.0015806169401066247;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2076500952243805209) ) ) {
result[0] += -0.0008173968395124676;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2136803045868873874) ) ) {
result[0] += 0.0023697928892631483;
} else {
result[0] += -8.349793119127198e-05;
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
