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
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02727392315864563335) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.005885333288460970792) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002412511967122555213) ) ) {
result[0] += -0.13827818807285966;
} else {
result[0] += -0.06315967706407558;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01415349310263991529) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.009211875498294832057) ) ) {
result[0] += 0.015526179116590613;
} else {
result[0] += 0.07894792505520445;
}
} else {
result[0] += 0.1488246259428352;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08111989870667458968) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04046771116554737785) ) ) {
result[0] += 0.2455622132751491;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05280009098351002433) ) ) {
result[0] += 0.32705714851960976;
} else {
result[0] += 0.39565618715757356;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1333785057067871371) ) ) {
result[0] += 0.4786313828479687;
} else {
result[0] += 0.5731934311720145;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.09682723134756089645) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.03386300615966320732) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.008988758549094201869) ) ) {
result[0] += 0.08747558256540112;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0269517768174409901) ) ) {
result[0] += 0.06092403095882304;
} else {
result[0] += 0.036555544150414954;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04768414981663227775) ) ) {
result[0] += 0.015584400784442877;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.06919103488326074081) ) ) {
result[0] += -0.02077234636803041;
} else {
result[0] += -0.048857495286741305;
}
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1588009223341942111) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1241759769618511339) ) ) {
result[0] += -0.10672712556316707;
} else {
result[0] += -0.16150507300476588;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1856608092784881869) ) ) {
result[0] += -0.22222312055403318;
} else {
result[0] += -0.27071309563602086;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02162625081837177624) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.004692086484283209714) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0007548024877905846726) ) ) {
result[0] += -0.08564092806984298;
} else {
result[0] += -0.061115312863112184;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.007734538754448295507) ) ) {
result[0] += -0.027430453631274502;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0160623984411358868) ) ) {
result[0] += 0.0026100648941198385;
} else {
result[0] += 0.02484915474940287;
}
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09111895784735681014) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03690499998629093864) ) ) {
result[0] += 0.0618096184042227;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05906776525080204704) ) ) {
result[0] += 0.10779158842592595;
} else {
result[0] += 0.13687854043732234;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1098971292376518388) ) ) {
result[0] += 0.1613441222891316;
} else {
result[0] += 0.20227524697094762;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1013850010931491991) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03287388756871224144) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.006224999902769924078) ) ) {
result[0] += 0.0726903184755905;
} else {
result[0] += 0.05822675968848485;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0676999390125274797) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05428411625325680473) ) ) {
result[0] += 0.03419931708053484;
} else {
result[0] += 0.017766509160968957;
}
} else {
result[0] += -0.003872324448694276;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2125313803553581515) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1359193548560142795) ) ) {
result[0] += -0.032832634733765506;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1548859253525734225) ) ) {
result[0] += -0.05403746388505643;
} else {
result[0] += -0.06949111150547017;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2612856924533844549) ) ) {
result[0] += -0.0825736542852122;
} else {
result[0] += -0.10448694702264356;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08274121582508088546) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01963712181895971645) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.001875886460766196468) ) ) {
result[0] += 0.03737170537515178;
} else {
result[0] += 0.028041518977764284;
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0413907263427972863) ) ) {
result[0] += 0.01363918512377116;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05478633195161820152) ) ) {
result[0] += 0.0016593675933217495;
} else {
result[0] += -0.011392560991970705;
}
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1724964976310730258) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1326812878251076022) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.110573679208755507) ) ) {
result[0] += -0.03824084136090449;
} else {
result[0] += -0.052299381471074956;
}
} else {
result[0] += -0.07252597782956;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1955909356474876681) ) ) {
result[0] += -0.09812180520949504;
} else {
result[0] += -0.10738705950613307;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.31622153520584112) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.078699149191379561) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03780522197484970787) ) ) {
result[0] += -0.032072654377790756;
} else {
result[0] += -0.024427462717205504;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2133060693740845004) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.134618587791919736) ) ) {
result[0] += -0.010706003152822312;
} else {
result[0] += 0.0011239454689121852;
}
} else {
result[0] += 0.01910311578917792;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.5731744766235352673) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.4371223300695419867) ) ) {
result[0] += 0.047654567777309996;
} else {
result[0] += 0.0768936688756141;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.6327470839023591198) ) ) {
result[0] += 0.09962462323548442;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.7407194375991822399) ) ) {
result[0] += 0.12476269715189206;
} else {
result[0] += 0.13917801118020687;
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02414500061422586788) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.004025378031656146917) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0002516165841370821541) ) ) {
result[0] += -0.03560964698205018;
} else {
result[0] += -0.025764305655400648;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0104252588935196417) ) ) {
result[0] += -0.008318413867583816;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01865446660667658199) ) ) {
result[0] += 0.0025871097575423507;
} else {
result[0] += 0.014486349857633798;
}
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09868843108415605025) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04662206582725048759) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03376920521259308555) ) ) {
result[0] += 0.023057809733707253;
} else {
result[0] += 0.03702846229590088;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05280009098351002433) ) ) {
result[0] += 0.06818480957372863;
} else {
result[0] += 0.04992246123627366;
}
}
} else {
result[0] += 0.08076188001631282;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1109612844884395738) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04304836504161358574) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01884683594107628216) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0001107826028601266579) ) ) {
result[0] += 0.03096725079893888;
} else {
result[0] += 0.027747220431986016;
}
} else {
result[0] += 0.017801925206326705;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08073239028453828292) ) ) {
result[0] += 0.008495671539451837;
} else {
result[0] += -0.005024935517780965;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2048226445913315097) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1268749982118606845) ) ) {
result[0] += -0.013658492675579531;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1840250417590141574) ) ) {
result[0] += -0.023883007969105557;
} else {
result[0] += -0.030163203220506772;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.27613669633865362) ) ) {
result[0] += -0.034650273088938914;
} else {
result[0] += -0.042330466064492166;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.3503762334585190374) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1127496473491192003) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01899000070989132274) ) ) {
result[0] += -0.013662897580473286;
} else {
result[0] += -0.008805326540517848;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2339222356677055636) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1750466674566269198) ) ) {
result[0] += -0.0026511187052884752;
} else {
result[0] += 0.0037553293309667943;
}
} else {
result[0] += 0.01031097923906463;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.5410379171371461071) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.4886100590229034979) ) ) {
result[0] += 0.022742860657263515;
} else {
result[0] += 0.03485921184035639;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.6784825026988984265) ) ) {
result[0] += 0.044015530183258794;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.8834410309791566052) ) ) {
result[0] += 0.051587678577255255;
} else {
result[0] += 0.058627103575816325;
}
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.07575560733675958114) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01600130554288626064) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.003774999990127981143) ) ) {
result[0] += 0.014619070539779427;
} else {
result[0] += 0.011201332667875884;
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.06194499880075455406) ) ) {
result[0] += 0.004198527804573215;
} else {
result[0] += -0.005814156327017405;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.14702525734901431) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1141956225037574907) ) ) {
result[0] += -0.014828785765039983;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1241759769618511339) ) ) {
result[0] += -0.029174459763461537;
} else {
result[0] += -0.018056895141045904;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1802554875612259189) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1588009223341942111) ) ) {
result[0] += -0.04542956807517579;
} else {
result[0] += -0.030423189420932306;
}
} else {
result[0] += -0.04269001912251145;
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02308603003621101726) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.001388437172863632657) ) ) {
result[0] += -0.014007406810468975;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.00723500014282763091) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.005885333288460970792) ) ) {
result[0] += -0.0033101911385998665;
} else {
result[0] += -0.015940587364023574;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01415349310263991529) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01184082683175802404) ) ) {
result[0] += 0.0003990610536194099;
} else {
result[0] += 0.015069617888381622;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01798500027507543911) ) ) {
result[0] += -0.009975515727071274;
} else {
result[0] += 0.0025644416272423754;
}
}
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1200409084558487077) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04561500065028668144) ) ) {
result[0] += 0.011073467544920888;
} else {
result[0] += 0.02044695274992548;
}
} else {
result[0] += 0.03391951198161739;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08807731047272683578) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02309543360024690975) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01366000017151236708) ) ) {
result[0] += 0.01212769491557023;
} else {
result[0] += 0.008920259098468062;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04888082854449749687) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03287388756871224144) ) ) {
result[0] += 0.004034845401820642;
} else {
result[0] += 0.007985007014070893;
}
} else {
result[0] += 0.0030644706589769816;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1456241086125374118) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1227031275629997392) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1013850010931491991) ) ) {
result[0] += -0.006018954851105108;
} else {
result[0] += -0.000869427067657355;
}
} else {
result[0] += -0.008257605639594554;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2403765842318535129) ) ) {
result[0] += -0.011967823320775338;
} else {
result[0] += -0.016867295762879944;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.3872051835060120184) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05752499960362911918) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.005189999938011170301) ) ) {
result[0] += -0.006325686183892589;
} else {
result[0] += -0.0043078601271209094;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1750466674566269198) ) ) {
result[0] += -0.001293331293675648;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.264124989509582575) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2133060693740845004) ) ) {
result[0] += 0.003688443119085314;
} else {
result[0] += 0.00017787366053449263;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.31622153520584112) ) ) {
result[0] += 0.00825101869612344;
} else {
result[0] += 0.0028672697614213877;
}
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.511698216199874989) ) ) {
result[0] += 0.010881690221130126;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.8311224877834321179) ) ) {
result[0] += 0.018737774989251943;
} else {
result[0] += 0.023113240157771567;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0790897347033023973) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01476732408627867872) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.008988758549094201869) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.005727172363549471769) ) ) {
result[0] += 0.0057422948034397065;
} else {
result[0] += 0.0005588799636075304;
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01197681436315179045) ) ) {
result[0] += 0.010409028468483236;
} else {
result[0] += 0.005602729331042792;
}
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05887573771178723075) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04768414981663227775) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04008889757096768119) ) ) {
result[0] += 0.0019726563921396525;
} else {
result[0] += -0.003141656061909868;
}
} else {
result[0] += 0.006007520745886587;
}
} else {
result[0] += -0.0022913501226273125;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1397973895072937289) ) ) {
result[0] += -0.0068175529847693764;
} else {
result[0] += -0.01658127651567728;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03233366087079048851) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.003553064889274537997) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002412511967122555213) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.001746277150232345083) ) ) {
result[0] += -0.005436714264046829;
} else {
result[0] += 0.011913433467134173;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002963860752061009841) ) ) {
result[0] += -0.020960488856078218;
} else {
result[0] += -0.009619212871560609;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02727392315864563335) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02543131541460752834) ) ) {
result[0] += 0.00044000857830059505;
} else {
result[0] += 0.016275074500501214;
}
} else {
result[0] += -0.010661860217371116;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1559187993407249728) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08111989870667458968) ) ) {
result[0] += 0.009846877553602498;
} else {
result[0] += 0.0038812655951766762;
}
} else {
result[0] += 0.014587609346854151;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09492231532931329208) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02589326258748770107) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01289999997243285353) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.006224999902769924078) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.002181192510761321025) ) ) {
result[0] += 0.005124341774669572;
} else {
result[0] += 0.0027418379569710393;
}
} else {
result[0] += 0.006616887892598939;
}
} else {
result[0] += 0.0035051865464650967;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03287388756871224144) ) ) {
result[0] += 0.00018119219283230876;
} else {
result[0] += 0.002143299203431943;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1939314082264900485) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1166723407804966112) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1013850010931491991) ) ) {
result[0] += -0.005785605162794913;
} else {
result[0] += 0.0006466036084976799;
}
} else {
result[0] += -0.0038167300456111116;
}
} else {
result[0] += -0.006712746055582763;
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.3637030273675919134) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1522312983870506564) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01062504434958100492) ) ) {
result[0] += -0.0025030648098921843;
} else {
result[0] += -0.0012571459242388852;
}
} else {
result[0] += 0.0011995713016884526;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.6689677834510804333) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.511698216199874989) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.4371223300695419867) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.4044450074434280951) ) ) {
result[0] += 0.002825753446206294;
} else {
result[0] += 0.009553295331785326;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.4472108334302902777) ) ) {
result[0] += -0.0025980810558798514;
} else {
result[0] += 0.004192328813479334;
}
}
} else {
result[0] += 0.006447042833535194;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.9529124796390534557) ) ) {
result[0] += 0.00826085902939051;
} else {
result[0] += 0.01112646078670417;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.07575560733675958114) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01340174023061990911) ) ) {
result[0] += 0.002281692522095831;
} else {
result[0] += 0.000557167784650799;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1622167378664017001) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1588009223341942111) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1397973895072937289) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1241759769618511339) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1185751035809517046) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.09682723134756089645) ) ) {
result[0] += -0.005136111011292427;
} else {
result[0] += -0.0010650461968503854;
}
} else {
result[0] += -0.013622302804348053;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1280970275402069369) ) ) {
result[0] += 0.006497370573902672;
} else {
result[0] += -0.0015206521819854156;
}
}
} else {
result[0] += -0.009031961442214315;
}
} else {
result[0] += 0.006562886598754577;
}
} else {
result[0] += -0.007112284735315505;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06483350321650506454) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)8.283718489110471173e-05) ) ) {
result[0] += -0.0034851939625070555;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05280009098351002433) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05137182399630547264) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01960254460573196758) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01415349310263991529) ) ) {
result[0] += -1.2014594125424336e-05;
} else {
result[0] += -0.0042147741756490805;
}
} else {
result[0] += 0.0018970543895352506;
}
} else {
result[0] += 0.017306608950453144;
}
} else {
result[0] += -0.006647192499711754;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08111989870667458968) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07174013182520867782) ) ) {
result[0] += 0.007702676902921813;
} else {
result[0] += 0.02419367090941549;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.09111895784735681014) ) ) {
result[0] += -0.007605492532496892;
} else {
result[0] += 0.005581754861707394;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07572500035166741805) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03943721577525139549) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03287388756871224144) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02888951171189546932) ) ) {
result[0] += 0.001809366534562944;
} else {
result[0] += -0.0014899245831418103;
}
} else {
result[0] += 0.004275745068113838;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0676999390125274797) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06161500141024590232) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05428411625325680473) ) ) {
result[0] += 6.68960725096279e-05;
} else {
result[0] += 0.002916189054343334;
}
} else {
result[0] += -0.0031276680832987066;
}
} else {
result[0] += 0.0031733684762912163;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1680525690317154208) ) ) {
result[0] += -0.0009396750768191327;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2967759221792221624) ) ) {
result[0] += -0.002095893353647199;
} else {
result[0] += -0.003275901683206658;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1072550006210804124) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.09682723134756089645) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08908718451857568221) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.02261270862072706569) ) ) {
result[0] += 0.0009247298435842613;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0269517768174409901) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0243854904547333752) ) ) {
result[0] += -0.0014522897039596775;
} else {
result[0] += -0.005740341998079112;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.03045904636383056988) ) ) {
result[0] += 0.004332464743473728;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08274121582508088546) ) ) {
result[0] += -0.00018365174840266965;
} else {
result[0] += 0.004649563728462849;
}
}
}
}
} else {
result[0] += -0.010168990883897687;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1016696095466613908) ) ) {
result[0] += 0.009970068553648053;
} else {
result[0] += 0.0008987385432486937;
}
}
} else {
result[0] += -0.0025791010711107643;
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2728396356105804998) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05268500000238419273) ) ) {
result[0] += -0.0009333193338681177;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.078699149191379561) ) ) {
result[0] += 0.0008696076857830701;
} else {
result[0] += -0.0003153833144815844;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.4614826887845993597) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.31622153520584112) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2999952137470245916) ) ) {
result[0] += 0.0027311091424236872;
} else {
result[0] += 0.007310338444939935;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.3637030273675919134) ) ) {
result[0] += -0.0007474954918502997;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.4371223300695419867) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.4147232621908188421) ) ) {
result[0] += 0.0018491431077826003;
} else {
result[0] += 0.005347266942824421;
}
} else {
result[0] += -0.0011141559261120977;
}
}
}
} else {
result[0] += 0.003181449621897039;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.009905376471579076594) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.005885333288460970792) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.005274999886751175794) ) ) {
result[0] += -0.0008250937888183956;
} else {
result[0] += 0.01033062450203998;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.006563948467373848829) ) ) {
result[0] += -0.012694013878940346;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.009211875498294832057) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.008180000353604556865) ) ) {
result[0] += -0.001573352161366957;
} else {
result[0] += 0.008562239996857986;
}
} else {
result[0] += -0.007587582607614809;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01415349310263991529) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01286480668932199652) ) ) {
result[0] += 0.0020549020254133463;
} else {
result[0] += 0.011353266056927635;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01711884327232838024) ) ) {
result[0] += -0.003344069475863745;
} else {
result[0] += 0.0014269858443137025;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09153843298554421859) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01020500017330050642) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.006224999902769924078) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.003930749720893801126) ) ) {
result[0] += 0.0009701273203765508;
} else {
result[0] += -0.000685773080790912;
}
} else {
result[0] += 0.0025931526766941344;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01884683594107628216) ) ) {
result[0] += -0.0004372750947822407;
} else {
result[0] += 0.0004789675279070602;
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2967759221792221624) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2612856924533844549) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2321000024676323215) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2125313803553581515) ) ) {
result[0] += -0.0009043057741352906;
} else {
result[0] += 0.0008475586222823736;
}
} else {
result[0] += -0.003983475155199887;
}
} else {
result[0] += 0.002388643025264593;
}
} else {
result[0] += -0.0013521077708530556;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.06483350321650506454) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04046771116554737785) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03899461589753628471) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03546868078410626152) ) ) {
result[0] += -0.0003000588054798982;
} else {
result[0] += 0.004737843030647749;
}
} else {
result[0] += 0.013512683182890558;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04374291747808457115) ) ) {
result[0] += -0.023178806522180538;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05280009098351002433) ) ) {
result[0] += 0.0021097299914592375;
} else {
result[0] += -0.0035664727272398736;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08111989870667458968) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0769356340169906755) ) ) {
result[0] += 0.003627811412650526;
} else {
result[0] += 0.01216693469012777;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08310016244649888473) ) ) {
result[0] += -0.008219516623264424;
} else {
result[0] += 0.001379944747048908;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05993598513305187919) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04768414981663227775) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.04570780694484711387) ) ) {
result[0] += 0.0003499945898758248;
} else {
result[0] += -0.006143109217861338;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.05130468495190144279) ) ) {
result[0] += 0.00641114610478491;
} else {
result[0] += -0.00016169995581916967;
}
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2048492357134819308) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1856608092784881869) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1802554875612259189) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1241759769618511339) ) ) {
result[0] += -0.0012998545920664133;
} else {
result[0] += 0.00033474846909567756;
}
} else {
result[0] += -0.00634544196466529;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1955909356474876681) ) ) {
result[0] += 0.008979223500500665;
} else {
result[0] += 0.0006084242242089074;
}
}
} else {
result[0] += -0.0017074339052297219;
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1038614548742771287) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.078699149191379561) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06818432360887528854) ) ) {
result[0] += -0.00037966253111757495;
} else {
result[0] += 0.0016982931586736973;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0885590165853500505) ) ) {
result[0] += -0.0033578632093499896;
} else {
result[0] += -0.0007460005142979896;
}
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.6689677834510804333) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.6327470839023591198) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.6045876145362855114) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.5731744766235352673) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.5410379171371461071) ) ) {
result[0] += 0.0004826999744637084;
} else {
result[0] += 0.0036888703305994405;
}
} else {
result[0] += -0.002059445485137985;
}
} else {
result[0] += 0.004258539173952593;
}
} else {
result[0] += -0.002470184388953913;
}
} else {
result[0] += 0.0016318243936706345;
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.001042000018060207584) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0007548024877905846726) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0004929234273731709611) ) ) {
result[0] += -0.0006644897071073803;
} else {
result[0] += 0.004445633348064601;
}
} else {
result[0] += -0.00448394311002314;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002412511967122555213) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002149364911019802527) ) ) {
result[0] += 0.002829011946905443;
} else {
result[0] += 0.010471207477547618;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.00322741176933050199) ) ) {
result[0] += -0.0068210149871215315;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.004692086484283209714) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.004428006475791335973) ) ) {
result[0] += 0.0026779384620500804;
} else {
result[0] += 0.009418470311557523;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.004977424629032612714) ) ) {
result[0] += -0.004536646576342576;
} else {
result[0] += 0.00022044495958733606;
}
}
}
}
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04618056118488312461) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03287388756871224144) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02764754276722669948) ) ) {
result[0] += 0.00037372191690432285;
} else {
result[0] += -0.0008438902036895577;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03640959411859513023) ) ) {
result[0] += 0.0026493825919034646;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04304836504161358574) ) ) {
result[0] += -0.00040472141652864727;
} else {
result[0] += 0.001684717759764407;
}
}
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1680525690317154208) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1548859253525734225) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1491458937525749484) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1359193548560142795) ) ) {
result[0] += -0.0003615097426531507;
} else {
result[0] += 0.0016497640445777306;
}
} else {
result[0] += -0.004245824619253765;
}
} else {
result[0] += 0.0019755401850751124;
}
} else {
result[0] += -0.0006300819704643409;
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.14418760687112811) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1333785057067871371) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1200409084558487077) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02727392315864563335) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02635771967470646251) ) ) {
result[0] += -1.8724521994128066e-05;
} else {
result[0] += 0.008293461225995478;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03034039400517940868) ) ) {
result[0] += -0.01648539761881247;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03112910874187946667) ) ) {
result[0] += -0.005826486557770442;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03690499998629093864) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03546868078410626152) ) ) {
result[0] += 0.0007087499503690952;
} else {
result[0] += 0.009360699838835676;
}
} else {
result[0] += -0.0007827253908636732;
}
}
}
}
} else {
result[0] += 0.013136136208546693;
}
} else {
result[0] += -0.01537188241764553;
}
} else {
result[0] += 0.0009890635154794062;
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1356181427836418429) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1326812878251076022) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0001908581325551495227) ) ) {
result[0] += 0.0005088757755773183;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.001875886460766196468) ) ) {
result[0] += -0.0008840260638569463;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.003155133686959743933) ) ) {
result[0] += 0.0018323655428176301;
} else {
result[0] += -5.342534359503106e-05;
}
}
}
} else {
result[0] += 0.005589695714679393;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1588009223341942111) ) ) {
result[0] += -0.002642986262596816;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1622167378664017001) ) ) {
result[0] += 0.0032597599420879837;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1856608092784881869) ) ) {
result[0] += -0.0024821798931408162;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1955909356474876681) ) ) {
result[0] += 0.0034255785858217026;
} else {
result[0] += -0.0006500250323021314;
}
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2564438283443451483) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2133060693740845004) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1963651627302170077) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.134618587791919736) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1196685209870338579) ) ) {
result[0] += -0.00015332766894295827;
} else {
result[0] += 0.0019586521963372546;
}
} else {
result[0] += -0.000876936030330949;
}
} else {
result[0] += 0.0029562706414172028;
}
} else {
result[0] += -0.001223286791323138;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.9157204926013947643) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.7407194375991822399) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.7059936225414277233) ) ) {
result[0] += 0.00039201812699509966;
} else {
result[0] += 0.0038104820317305266;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.8114252686500550427) ) ) {
result[0] += -0.0015820722187147064;
} else {
result[0] += 0.0003158893469929036;
}
}
} else {
result[0] += 0.0015712472599297108;
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)1.00000001800250948e-35) ) ) {
result[0] += -0.0004495889179788738;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.005885333288460970792) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.005562857724726200971) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.003788274712860584693) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002412511967122555213) ) ) {
result[0] += 0.0005034937570849563;
} else {
result[0] += -0.0020669353762572894;
}
} else {
result[0] += 0.0014351596461920366;
}
} else {
result[0] += 0.007985448337599172;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.006875443970784545812) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.006242660107091070089) ) ) {
result[0] += -0.008726721490425656;
} else {
result[0] += -0.0031290724169805396;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.007734538754448295507) ) ) {
result[0] += 0.003546256473261332;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.008180000353604556865) ) ) {
result[0] += -0.004998579216876903;
} else {
result[0] += 0.000138559830656595;
}
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1166723407804966112) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1013850010931491991) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1001244522631168504) ) ) {
result[0] += 0.00013141994201689892;
} else {
result[0] += -0.002934127620485794;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1064292527735233446) ) ) {
result[0] += 0.004713818064420983;
} else {
result[0] += 0.0006242846053894614;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1359193548560142795) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1333199962973594943) ) ) {
result[0] += -0.0009798249861568045;
} else {
result[0] += -0.004159075144030041;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1393518298864364902) ) ) {
result[0] += 0.004471545586636031;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2612856924533844549) ) ) {
result[0] += -0.000646841077797326;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2847214341163635809) ) ) {
result[0] += 0.0019065917085163678;
} else {
result[0] += -0.0002127294722459339;
}
}
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.001171188079752028205) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0007548024877905846726) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0006207392434589565884) ) ) {
result[0] += -0.00014623412934556895;
} else {
result[0] += 0.0028292780063118874;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.0008767872059252114188) ) ) {
result[0] += -0.003997886174106806;
} else {
result[0] += -0.0005975822187037747;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002412511967122555213) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002055677468888462023) ) ) {
result[0] += 0.001085898575296812;
} else {
result[0] += 0.0035235057835163344;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002705767401494086222) ) ) {
result[0] += -0.003968551175213124;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.004692086484283209714) ) ) {
result[0] += 0.0009994311501931648;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.005102946422994137678) ) ) {
result[0] += -0.0019970238117523343;
} else {
result[0] += 4.952133240610676e-05;
}
}
}
}
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.00290172838140279098) ) ) {
result[0] += -0.00035808568157928364;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.9694311022758484997) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02730499953031540264) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01899000070989132274) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01528499973937869245) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.005189999938011170301) ) ) {
result[0] += 0.00023552029682084258;
} else {
result[0] += -0.00019413463740804773;
}
} else {
result[0] += 0.001047705822017817;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02221038937568664898) ) ) {
result[0] += -0.0012620954275711514;
} else {
result[0] += -0.00020478475044723854;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03780522197484970787) ) ) {
result[0] += 0.0012229505965784206;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04659946821630001762) ) ) {
result[0] += -0.0013406010806159868;
} else {
result[0] += 0.00010122523804223478;
}
}
}
} else {
result[0] += 0.0015319706552844536;
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1072550006210804124) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.09682723134756089645) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.08908718451857568221) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.008988758549094201869) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.007038664305582643423) ) ) {
result[0] += 6.346760182854918e-05;
} else {
result[0] += -0.003072306736311556;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01085511082783341581) ) ) {
result[0] += 0.003406454313350165;
} else {
result[0] += 0.00011653201254076518;
}
}
} else {
result[0] += -0.003092706173069134;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1016696095466613908) ) ) {
result[0] += 0.005338675671783038;
} else {
result[0] += 0.0016735198845302033;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1241759769618511339) ) ) {
result[0] += -0.0021171782101498137;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1280970275402069369) ) ) {
result[0] += 0.00413086817570951;
} else {
result[0] += -0.00022363168256524354;
}
}
}
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01509103970602154905) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0001107826028601266579) ) ) {
result[0] += -0.00022425843071449393;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0009425427706446499717) ) ) {
result[0] += 0.00109566457171515;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.006224999902769924078) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.003354999935254455046) ) ) {
result[0] += 0.00039727903577223695;
} else {
result[0] += -0.0003900350467925091;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.008840037044137718028) ) ) {
result[0] += 0.0015789302687221419;
} else {
result[0] += 0.000160443210274162;
}
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01884683594107628216) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01808434911072254528) ) ) {
result[0] += -0.0007183308287416202;
} else {
result[0] += -0.002656975793613387;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02006087545305490841) ) ) {
result[0] += 0.001742982522685528;
} else {
result[0] += -5.3665958670151085e-05;
}
}
}
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0006218029593583197486) ) ) {
result[0] += 0.00020211598680951613;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.001875886460766196468) ) ) {
result[0] += -0.0010147114904115167;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.002562023932114243941) ) ) {
result[0] += 0.0010397518244171537;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.008988758549094201869) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.004759999923408032331) ) ) {
result[0] += 9.676993403670567e-05;
} else {
result[0] += -0.000901424835272228;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01383409416303038771) ) ) {
result[0] += 0.001194970378277607;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01963712181895971645) ) ) {
result[0] += -0.0008399720916398718;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.02203772496432066311) ) ) {
result[0] += 0.0026327728826436216;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.0269517768174409901) ) ) {
result[0] += -0.0011975996389906559;
} else {
result[0] += 2.316173810902413e-06;
}
}
}
}
}
}
}
}
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04662206582725048759) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04046771116554737785) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03899461589753628471) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03690499998629093864) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03546868078410626152) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02727392315864563335) ) ) {
result[0] += 5.193201690988972e-05;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03034039400517940868) ) ) {
result[0] += -0.006754031787081685;
} else {
result[0] += -0.0004648510414051394;
}
}
} else {
result[0] += 0.0037777513656589504;
}
} else {
result[0] += -0.00566545208377624;
}
} else {
result[0] += 0.00577830331327779;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04374291747808457115) ) ) {
result[0] += -0.009240939801943918;
} else {
result[0] += -0.0016459154232716252;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.05280009098351002433) ) ) {
result[0] += 0.00378852392291225;
} else {
result[0] += 4.2915692326602926e-05;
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
