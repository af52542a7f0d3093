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
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3159287422895432074) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.178978435695171384) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1146875023841858049) ) ) {
result[0] += 2.598093226230473;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1392544656991958896) ) ) {
result[0] += 2.6910879030765207;
} else {
result[0] += 2.777188655468514;
}
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2658556401729584295) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2165047228336334506) ) ) {
result[0] += 2.8765519941515105;
} else {
result[0] += 2.9772002196808973;
}
} else {
result[0] += 3.1354723637263775;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4142930805683136541) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3645637780427933294) ) ) {
result[0] += 3.2596861412714953;
} else {
result[0] += 3.3841641108613394;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4463554918766022284) ) ) {
result[0] += 3.495091705626231;
} else {
result[0] += 3.584054433326448;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1350235790014267245) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04716571420431137779) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01486094482243061239) ) ) {
result[0] += -0.10431604097404241;
} else {
result[0] += -0.028513837422638334;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08572171628475190597) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06040367670357228019) ) ) {
result[0] += 0.025633269436459275;
} else {
result[0] += 0.0837968235835433;
}
} else {
result[0] += 0.163244218539779;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2146538123488426486) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1758326813578605929) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1664904356002807895) ) ) {
result[0] += 0.2648243463397048;
} else {
result[0] += 0.3242335934430343;
}
} else {
result[0] += 0.3834458168780307;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.243560671806335477) ) ) {
result[0] += 0.4748399600558674;
} else {
result[0] += 0.5483925461588308;
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.296830937266349848) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1646048277616501132) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04953387938439846733) ) ) {
result[0] += -0.3263606226915126;
} else {
result[0] += -0.2751959738785116;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2433251813054085055) ) ) {
result[0] += -0.18992922760835504;
} else {
result[0] += -0.11877289076119377;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3922947198152542669) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.34503814578056341) ) ) {
result[0] += -0.0672960828638729;
} else {
result[0] += -0.016362628923895995;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4585704505443573553) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4280189424753189642) ) ) {
result[0] += 0.03205039710729568;
} else {
result[0] += 0.05988414558297331;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5741111934185029186) ) ) {
result[0] += 0.07960509457294286;
} else {
result[0] += 0.09257547996469377;
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09899948537349702316) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04044476151466370323) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01037780661135912115) ) ) {
result[0] += -0.10396736512392792;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03153606317937374809) ) ) {
result[0] += -0.08208983511484352;
} else {
result[0] += -0.06177933437589265;
}
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06581316888332368331) ) ) {
result[0] += -0.042240594404402865;
} else {
result[0] += 0.00011091158748552649;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1959576755762100497) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1266340091824531833) ) ) {
result[0] += 0.04395425297313086;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1552933827042579928) ) ) {
result[0] += 0.08085288713852125;
} else {
result[0] += 0.10534374507274716;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2917794734239578802) ) ) {
result[0] += 0.13181339345362356;
} else {
result[0] += 0.15989745835049068;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1116018556058406969) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02811878360807896007) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.004249906167387963209) ) ) {
result[0] += -0.042438030171127857;
} else {
result[0] += -0.029301769991867992;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07328059524297715621) ) ) {
result[0] += 0.010858543159358141;
} else {
result[0] += 0.048063209453132;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2055706456303596774) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1536373570561409274) ) ) {
result[0] += 0.0990259792311311;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1948221549391746799) ) ) {
result[0] += 0.1307218254170913;
} else {
result[0] += 0.1590030447854627;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2967353910207748968) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2243693619966507236) ) ) {
result[0] += 0.1757738789442644;
} else {
result[0] += 0.20178080361489606;
}
} else {
result[0] += 0.2231770179993444;
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3328048884868622381) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1944222003221512118) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1015231758356094499) ) ) {
result[0] += -0.1303589100847178;
} else {
result[0] += -0.0992688737774613;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2851692587137222845) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2263614907860756198) ) ) {
result[0] += -0.07244788866853613;
} else {
result[0] += -0.053967669897826816;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3159287422895432074) ) ) {
result[0] += -0.028446104286025665;
} else {
result[0] += -0.048561504901299284;
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4347225129604340155) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.387301862239837702) ) ) {
result[0] += -0.010829843352799035;
} else {
result[0] += 0.014021437425084292;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4818202555179596502) ) ) {
result[0] += 0.020915691099767698;
} else {
result[0] += 0.03712392278967144;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5228067934513093151) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4377755373716354925) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4109151661396027166) ) ) {
result[0] += 0.012584197048698722;
} else {
result[0] += -0.006897776175046002;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4617528617382050116) ) ) {
result[0] += -0.0282785395954448;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.505754917860031239) ) ) {
result[0] += -0.052412420993891;
} else {
result[0] += -0.08022068147420544;
}
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.6262581944465638317) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5893972218036652722) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5637605488300324597) ) ) {
result[0] += -0.10097981471235545;
} else {
result[0] += -0.12384448231605347;
}
} else {
result[0] += -0.15516915657804928;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.6711368858814240612) ) ) {
result[0] += -0.1917161374585703;
} else {
result[0] += -0.2267455830881372;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08473705500364304977) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02410210482776165355) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.002752798260189593272) ) ) {
result[0] += -0.04602477226461817;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01811400987207889904) ) ) {
result[0] += -0.03783724156268;
} else {
result[0] += -0.03198716242262559;
}
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05169476941227913597) ) ) {
result[0] += -0.02369318972962529;
} else {
result[0] += -0.00668228284491425;
}
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2190290167927742282) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.135818265378475217) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1166171245276928087) ) ) {
result[0] += 0.011212820377251524;
} else {
result[0] += 0.025053913609418218;
}
} else {
result[0] += 0.0396613939727362;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2454884946346283237) ) ) {
result[0] += 0.05024524706764641;
} else {
result[0] += 0.06403754883066125;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1093696467578411241) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03944835253059864738) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.001649209589231759527) ) ) {
result[0] += -0.017239624040469328;
} else {
result[0] += -0.011015030231960135;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09794637933373452621) ) ) {
result[0] += 0.01082084450250644;
} else {
result[0] += 0.027215170383730784;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2000079527497291842) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1472656354308128634) ) ) {
result[0] += 0.041219036160732185;
} else {
result[0] += 0.051899591253190644;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.255452036857605036) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2146538123488426486) ) ) {
result[0] += 0.08129242942003266;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2324381172657013217) ) ) {
result[0] += 0.05923165290951146;
} else {
result[0] += 0.0776039268532899;
}
}
} else {
result[0] += 0.08961245436840123;
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3480772078037262518) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1508243829011917392) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01015182444825768644) ) ) {
result[0] += -0.06189750585097146;
} else {
result[0] += -0.04753668678154695;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2333632782101631442) ) ) {
result[0] += -0.029761082289887917;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2658556401729584295) ) ) {
result[0] += -0.006048761335146652;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2757919877767563421) ) ) {
result[0] += -0.050728633311106816;
} else {
result[0] += -0.015594878321244277;
}
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4747400581836700995) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3839653879404068548) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3645637780427933294) ) ) {
result[0] += 0.011807982321483843;
} else {
result[0] += -0.01766457753470811;
}
} else {
result[0] += 0.005396101758222944;
}
} else {
result[0] += 0.015142756905102113;
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5372687876224518932) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4476804435253143866) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4278799444437027533) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4027913361787796576) ) ) {
result[0] += 0.005004999203733456;
} else {
result[0] += 0.0009144904965177337;
}
} else {
result[0] += -0.007491513159556087;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4860219955444336493) ) ) {
result[0] += -0.015198918393899976;
} else {
result[0] += -0.031363521959787394;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.6262581944465638317) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5893972218036652722) ) ) {
result[0] += -0.048174405162044256;
} else {
result[0] += -0.06246444599353708;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.7400951683521271862) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.6711368858814240612) ) ) {
result[0] += -0.07395527329179458;
} else {
result[0] += -0.08308012197143398;
}
} else {
result[0] += -0.0916242367326049;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.08069114387035371261) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02110351156443357815) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0006267167045734823834) ) ) {
result[0] += -0.01904964968785716;
} else {
result[0] += -0.016106506168144095;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04665646143257618644) ) ) {
result[0] += -0.009814156670240838;
} else {
result[0] += -0.0031489643004304273;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1697769314050674716) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1436418965458870212) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1101175583899021287) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09899948537349702316) ) ) {
result[0] += 0.006723584750745022;
} else {
result[0] += 0.0008123476745909024;
}
} else {
result[0] += 0.008800750037257134;
}
} else {
result[0] += 0.014515275907587574;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2379086092114448825) ) ) {
result[0] += 0.01894414482553657;
} else {
result[0] += 0.025948550583913717;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.105494365096092238) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03626147285103798606) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0007457523024640978467) ) ) {
result[0] += -0.007036662059331082;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01486094482243061239) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01042364304885268385) ) ) {
result[0] += -0.003525555979833779;
} else {
result[0] += 0.010272511235796793;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02109239343553781856) ) ) {
result[0] += -0.018978252191714923;
} else {
result[0] += -0.0037911382606786895;
}
}
}
} else {
result[0] += 0.004645089351621253;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1831483468413353244) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1758326813578605929) ) ) {
result[0] += 0.01857822841252765;
} else {
result[0] += 0.006775221158659406;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2724377512931824286) ) ) {
result[0] += 0.029159941570355404;
} else {
result[0] += 0.03666983449293964;
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3543552905321121771) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1253482997417450229) ) ) {
result[0] += -0.02207829773725757;
} else {
result[0] += -0.00837667572106541;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4919520914554596502) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3645637780427933294) ) ) {
result[0] += 0.011713789010723766;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3724938035011292059) ) ) {
result[0] += -0.024541514990567583;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4142930805683136541) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4035749286413193304) ) ) {
result[0] += 0.0010771207861466087;
} else {
result[0] += 0.020839662627326366;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.423270836472511347) ) ) {
result[0] += -0.014959230332883884;
} else {
result[0] += 0.00130805524106664;
}
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5741111934185029186) ) ) {
result[0] += 0.01170869299624923;
} else {
result[0] += 0.005147873851427176;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5372687876224518932) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4476804435253143866) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4167609363794327337) ) ) {
result[0] += 0.0019914130346852595;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4377755373716354925) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4278799444437027533) ) ) {
result[0] += -0.001453963678916393;
} else {
result[0] += -0.005538163328052234;
}
} else {
result[0] += -0.0006339502595563254;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4860219955444336493) ) ) {
result[0] += -0.00540562681576465;
} else {
result[0] += -0.012849896967914224;
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.6711368858814240612) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5637605488300324597) ) ) {
result[0] += -0.016878567097384282;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.6262581944465638317) ) ) {
result[0] += -0.023950574323826003;
} else {
result[0] += -0.02875449155510978;
}
}
} else {
result[0] += -0.03593068754591513;
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07640407979488374191) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0161049859598279034) ) ) {
result[0] += -0.007463581761137335;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05560034513473511436) ) ) {
result[0] += -0.0038114628080340115;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06581316888332368331) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06284569576382638412) ) ) {
result[0] += 0.0006425596229679417;
} else {
result[0] += 0.008403519385845331;
}
} else {
result[0] += -0.006811417322618145;
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.145731881260871915) ) ) {
result[0] += 0.002419797296101618;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2544806450605393011) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1552933827042579928) ) ) {
result[0] += 0.01145295043136518;
} else {
result[0] += 0.006661187183106486;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2917794734239578802) ) ) {
result[0] += 0.014785522844452796;
} else {
result[0] += 0.010191740211621668;
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1194010302424430986) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03626147285103798606) ) ) {
result[0] += -0.0027990740933211467;
} else {
result[0] += 0.0019520107652518217;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2324381172657013217) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1350235790014267245) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1281978487968445102) ) ) {
result[0] += 0.013841842585545102;
} else {
result[0] += 0.032155548005293196;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1411466673016548434) ) ) {
result[0] += -0.011605844159772538;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2146538123488426486) ) ) {
result[0] += 0.011068890087621271;
} else {
result[0] += 0.002972990890339133;
}
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.243560671806335477) ) ) {
result[0] += 0.02676653022921528;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2690489590167999823) ) ) {
result[0] += 0.006773494683118176;
} else {
result[0] += 0.014927227827136732;
}
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3042718023061752874) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2050509974360466281) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.178978435695171384) ) ) {
result[0] += -0.0070905489033666795;
} else {
result[0] += -0.018782685066400483;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2658556401729584295) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2523748278617859442) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2165047228336334506) ) ) {
result[0] += 0.011514887911122791;
} else {
result[0] += -0.005726575320428953;
}
} else {
result[0] += 0.01742616470451327;
}
} else {
result[0] += -0.009259482467746185;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3159287422895432074) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3076077550649643499) ) ) {
result[0] += 0.003213938309987081;
} else {
result[0] += 0.02180088655208237;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3242373168468475897) ) ) {
result[0] += -0.0250264082971737;
} else {
result[0] += 0.0019364868785019217;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4860219955444336493) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4278799444437027533) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)1.00000001800250948e-35) ) ) {
result[0] += 0.0005314752589410951;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.01724243070930242885) ) ) {
result[0] += 0.001184751820791118;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4109151661396027166) ) ) {
result[0] += 0.0007582188174523769;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4167609363794327337) ) ) {
result[0] += 0.003286979251799604;
} else {
result[0] += -0.00037832628899486304;
}
}
}
}
} else {
result[0] += -0.0019757472757731395;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5893972218036652722) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5637605488300324597) ) ) {
result[0] += -0.005744169958631981;
} else {
result[0] += -0.008909182921179308;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.6711368858814240612) ) ) {
result[0] += -0.010825786614756226;
} else {
result[0] += -0.014217164524588953;
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.107989862561225905) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02793155051767826427) ) ) {
result[0] += -0.002895748072150371;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09899948537349702316) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09182669967412949996) ) ) {
result[0] += -0.0004959815804673892;
} else {
result[0] += 0.00536960521364453;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1058241128921508928) ) ) {
result[0] += -0.0058686379156793625;
} else {
result[0] += 0.00038058220757698617;
}
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1770736575126648227) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1266340091824531833) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1222601979970932146) ) ) {
result[0] += 0.0032404069743984516;
} else {
result[0] += 0.010270896089129301;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1298417821526527682) ) ) {
result[0] += -0.0060851197983038;
} else {
result[0] += 0.0009874612548775867;
}
}
} else {
result[0] += 0.004244793170363624;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1831483468413353244) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07082929462194444137) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06040367670357228019) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05489089339971543052) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04716571420431137779) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04377432912588120201) ) ) {
result[0] += -0.0011390491561489595;
} else {
result[0] += 0.009193798077404095;
}
} else {
result[0] += -0.013074219156954892;
}
} else {
result[0] += 0.008126126225979533;
}
} else {
result[0] += -0.008590497593695838;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08572171628475190597) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08305965363979340987) ) ) {
result[0] += 0.004855436989875097;
} else {
result[0] += 0.016871472318580116;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09556676447391511398) ) ) {
result[0] += -0.01265703265810523;
} else {
result[0] += 0.002259970577636651;
}
}
}
} else {
result[0] += 0.006146958646799462;
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4880575686693192083) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4463554918766022284) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4377246350049973089) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1253482997417450229) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1146875023841858049) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.08948148787021638351) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04953387938439846733) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.03350333496928215721) ) ) {
result[0] += -0.005333106412461911;
} else {
result[0] += 0.005437744354409281;
}
} else {
result[0] += -0.010795542532165324;
}
} else {
result[0] += 0.003781540156482908;
}
} else {
result[0] += -0.016238683744673073;
}
} else {
result[0] += -0.0008548556178768537;
}
} else {
result[0] += 0.019688165780817026;
}
} else {
result[0] += -0.005920851468530929;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5741111934185029186) ) ) {
result[0] += 0.0039691528527366245;
} else {
result[0] += 0.0008758777599383278;
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5372687876224518932) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4278799444437027533) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.3970540314912796576) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.1492804139852524081) ) ) {
result[0] += 0.00027696118542165193;
} else {
result[0] += 0.00046527817273478943;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4109151661396027166) ) ) {
result[0] += -0.0011977147015788305;
} else {
result[0] += 0.0006818477508244175;
}
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4860219955444336493) ) ) {
result[0] += -0.0007882058362229608;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.505754917860031239) ) ) {
result[0] += -0.0034345573539794117;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5228067934513093151) ) ) {
result[0] += -0.0002894131660419093;
} else {
result[0] += -0.002143979298423801;
}
}
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.6711368858814240612) ) ) {
result[0] += -0.003989944674168227;
} else {
result[0] += -0.005749941576365017;
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.07291243970394135909) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.06581316888332368331) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05973632819950581291) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.005353298038244248304) ) ) {
result[0] += -0.001683831311891517;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01037780661135912115) ) ) {
result[0] += 0.0018840027692333015;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01459859963506460363) ) ) {
result[0] += -0.004366547760407242;
} else {
result[0] += -0.0005951822507085328;
}
}
}
} else {
result[0] += 0.0036055722881439475;
}
} else {
result[0] += -0.004467552026366489;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2660626024007797796) ) ) {
result[0] += 0.000699277555758997;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2917794734239578802) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2795232087373734076) ) ) {
result[0] += 0.003700737595092888;
} else {
result[0] += 0.009661629041445187;
}
} else {
result[0] += 0.0016450257995601902;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09794637933373452621) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.002107711974531412558) ) ) {
result[0] += -0.000574740563770025;
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01486094482243061239) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.00619251979514956561) ) ) {
result[0] += 0.00011404549274172791;
} else {
result[0] += 0.006769588409436961;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01892538741230965008) ) ) {
result[0] += -0.007605966664798544;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.08572171628475190597) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.0793559513986110826) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07328059524297715621) ) ) {
result[0] += 0.000406255595130381;
} else {
result[0] += -0.00810670738646877;
}
} else {
result[0] += 0.005893104124660059;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.09125460684299470382) ) ) {
result[0] += -0.010637168709813108;
} else {
result[0] += -1.727598671157165e-05;
}
}
}
}
}
} else {
result[0] += 0.002251567933080787;
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2919596284627914984) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2658556401729584295) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2523748278617859442) ) ) {
result[0] += -0.00125614780889281;
} else {
result[0] += 0.008034208241287543;
}
} else {
result[0] += -0.007707623668806502;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.296830937266349848) ) ) {
result[0] += 0.010128331354258543;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3785671591758728582) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3645637780427933294) ) ) {
result[0] += 0.00023871402926518902;
} else {
result[0] += -0.009944100771707423;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4142930805683136541) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.408924743533134516) ) ) {
result[0] += 0.0014283262507526961;
} else {
result[0] += 0.01621282302591278;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4193972498178482611) ) ) {
result[0] += -0.012933395633076524;
} else {
result[0] += 0.0004874351764276497;
}
}
}
}
}
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1406921595335006991) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1266340091824531833) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1101175583899021287) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.09899948537349702316) ) ) {
result[0] += -0.0002789391043076357;
} else {
result[0] += -0.0017704563767361155;
}
} else {
result[0] += 0.0021746140658019646;
}
} else {
result[0] += -0.0020874057536211534;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1552933827042579928) ) ) {
result[0] += 0.002808476664178347;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1601090654730797092) ) ) {
result[0] += -0.004466821766350554;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1959576755762100497) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.1851847544312477389) ) ) {
result[0] += 0.00014149373409226012;
} else {
result[0] += 0.005549104131325243;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2059873342514038363) ) ) {
result[0] += -0.005482688961847213;
} else {
result[0] += 0.0006858021539147233;
}
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1948221549391746799) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1758326813578605929) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1735915392637253085) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1664904356002807895) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1590286865830421725) ) ) {
result[0] += -0.00018631274788743465;
} else {
result[0] += 0.009556514999668041;
}
} else {
result[0] += -0.004201641152974154;
}
} else {
result[0] += 0.006113122715396457;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1831483468413353244) ) ) {
result[0] += -0.00926248351624963;
} else {
result[0] += -0.000614859062625328;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2146538123488426486) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2111963033676147738) ) ) {
result[0] += 0.0025105513530231057;
} else {
result[0] += 0.016347427659808365;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2197214141488075534) ) ) {
result[0] += -0.012238365439043263;
} else {
result[0] += 0.0011470211027194642;
}
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4860219955444336493) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4167609363794327337) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4109151661396027166) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4027913361787796576) ) ) {
result[0] += 0.00014639607349288753;
} else {
result[0] += -0.0011414362547823161;
}
} else {
result[0] += 0.0011148957924860675;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4377755373716354925) ) ) {
result[0] += -0.000914897069086974;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4476804435253143866) ) ) {
result[0] += 0.0005728979370956197;
} else {
result[0] += -0.00041925568075384945;
}
}
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5893972218036652722) ) ) {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.505754917860031239) ) ) {
result[0] += -0.0018330577538600648;
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5372687876224518932) ) ) {
result[0] += -0.0005243068065953581;
} else {
result[0] += -0.0012920896810747107;
}
}
} else {
result[0] += -0.0023524434626338983;
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4986873418092728216) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4463554918766022284) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4347225129604340155) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4142930805683136541) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.408924743533134516) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02013669814914465298) ) ) {
result[0] += -0.0024497530279549208;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1646048277616501132) ) ) {
result[0] += 0.0010017651292210542;
} else {
result[0] += -0.0005997357495590282;
}
}
} else {
result[0] += 0.0066031570785869045;
}
} else {
result[0] += -0.0023147633200736313;
}
} else {
result[0] += 0.006646435317989449;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.4667593538761139471) ) ) {
result[0] += -0.0058696566881974435;
} else {
result[0] += -0.0006414464902905453;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.5741111934185029186) ) ) {
result[0] += 0.00200200279632153;
} else {
result[0] += 5.342243876320987e-05;
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2263614907860756198) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2165047228336334506) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2050509974360466281) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.178978435695171384) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1508243829011917392) ) ) {
result[0] += -0.0011738217302148545;
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1646048277616501132) ) ) {
result[0] += 0.014857947406724917;
} else {
result[0] += -0.002635103779556093;
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1944222003221512118) ) ) {
result[0] += -0.01287031449657661;
} else {
result[0] += 0.0007649314767796425;
}
}
} else {
result[0] += 0.006554856760285016;
}
} else {
result[0] += -0.00914836660296577;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2433251813054085055) ) ) {
result[0] += 0.006128566377923898;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2851692587137222845) ) ) {
result[0] += -0.0028037860328569875;
} else {
result[0] += 0.00016582156313023965;
}
}
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04533964954316616752) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04044476151466370323) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.0373483505100011895) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03153606317937374809) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.02888112142682075847) ) ) {
result[0] += -0.00037209794111276004;
} else {
result[0] += 0.0037405726965485647;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.03324697911739350059) ) ) {
result[0] += -0.005509913484397602;
} else {
result[0] += -0.0014093629562337325;
}
}
} else {
result[0] += 0.0034056171526062333;
}
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.04387006163597107627) ) ) {
result[0] += -0.00404547764345878;
} else {
result[0] += -0.0001781069520011176;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05169476941227913597) ) ) {
result[0] += 0.0018179161536713458;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.05437065102159977653) ) ) {
result[0] += -0.004529986575337915;
} else {
result[0] += 0.000300088266075144;
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06376879289746285873) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.06040367670357228019) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05849194899201393821) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04716571420431137779) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.04199766926467419365) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02811878360807896007) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02529649529606104244) ) ) {
result[0] += -0.00012321990564012982;
} else {
result[0] += 0.008349509622728792;
}
} else {
result[0] += -0.002734346777917778;
}
} else {
result[0] += 0.003202917758579516;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.05051351524889469841) ) ) {
result[0] += -0.0104773050295824;
} else {
result[0] += 0.0003626307980521233;
}
}
} else {
result[0] += 0.006217940340800189;
}
} else {
result[0] += -0.012294438188705086;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.07328059524297715621) ) ) {
result[0] += 0.00468959030862563;
} else {
result[0] += 0.00041654418466765246;
}
}
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4860219955444336493) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.4167609363794327337) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2466793432831764499) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2399063333868980685) ) ) {
result[0] += 7.907688893606983e-05;
} else {
result[0] += 0.0009671017191324252;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2585069388151169378) ) ) {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.2525414526462555487) ) ) {
result[0] += 1.161423345405163e-05;
} else {
result[0] += -0.001337661456618002;
}
} else {
if ( LIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.3452555388212204535) ) ) {
result[0] += -6.374300241216246e-05;
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.373139649629592951) ) ) {
result[0] += 0.0006269990913517913;
} else {
result[0] += -3.440156196964038e-05;
}
}
}
}
} else {
result[0] += -0.00026118135703285134;
}
} else {
if ( UNLIKELY( !(data[3].missing != -1) || (data[3].fvalue <= (double)0.5893972218036652722) ) ) {
result[0] += -0.0005116536614531562;
} else {
result[0] += -0.001031272787240352;
}
}
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.007010287139564753446) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.002752798260189593272) ) ) {
result[0] += -0.00010121587813575713;
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.004395969910547138128) ) ) {
result[0] += -0.0021148129418959213;
} else {
result[0] += -0.000704723812517416;
}
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01037780661135912115) ) ) {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.007925178855657579249) ) ) {
result[0] += 0.0006616677793014484;
} else {
result[0] += 0.0028749584739628325;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.01285830186679959471) ) ) {
result[0] += -0.0027596339198986395;
} else {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2718468755483627874) ) ) {
if ( LIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2454884946346283237) ) ) {
result[0] += 4.346272941579638e-05;
} else {
result[0] += -0.0017293130953205716;
}
} else {
if ( UNLIKELY( !(data[2].missing != -1) || (data[2].fvalue <= (double)0.2917794734239578802) ) ) {
result[0] += 0.0030296314334643257;
} else {
result[0] += 0.00018382236345763206;
}
}
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2333632782101631442) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04953387938439846733) ) ) {
result[0] += 0.0007892767808748644;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07078067958354951339) ) ) {
result[0] += -0.0074230346074314595;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1146875023841858049) ) ) {
result[0] += 0.0017380726567723798;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1253482997417450229) ) ) {
result[0] += -0.005707281631244006;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1392544656991958896) ) ) {
result[0] += 0.004237871122313663;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1508243829011917392) ) ) {
result[0] += -0.005574628291938976;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1646048277616501132) ) ) {
result[0] += 0.006037683085558083;
} else {
result[0] += -0.0013544032115989813;
}
}
}
}
}
}
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.2433251813054085055) ) ) {
result[0] += 0.00572607790062258;
} else {
result[0] += 2.4604531651109655e-05;
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2763446122407913763) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.243560671806335477) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2324381172657013217) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2146538123488426486) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2055706456303596774) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.1350235790014267245) ) ) {
result[0] += -5.195072458832395e-06;
} else {
result[0] += -0.001539640932957426;
}
} else {
result[0] += 0.004967375569353771;
}
} else {
result[0] += -0.002283324454947433;
}
} else {
result[0] += 0.004594588105101138;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2518491297960281927) ) ) {
result[0] += -0.009997280159344276;
} else {
result[0] += -0.0010822035137694052;
}
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2967353910207748968) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.2856205552816391546) ) ) {
result[0] += 0.0015337926000245801;
} else {
result[0] += 0.008450893326828787;
}
} else {
result[0] += 0.0003470090286860576;
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.34503814578056341) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3366318345069885809) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3328048884868622381) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3300948888063431341) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3159287422895432074) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3076077550649643499) ) ) {
result[0] += -7.240379750078914e-05;
} else {
result[0] += 0.009516764614727434;
}
} else {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3242373168468475897) ) ) {
result[0] += -0.009689555198372323;
} else {
result[0] += -0.0014179774182593973;
}
}
} else {
result[0] += 0.007702170903044021;
}
} else {
result[0] += -0.006076086026193673;
}
} else {
result[0] += 0.010706328849133688;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3543552905321121771) ) ) {
result[0] += -0.006542819762808275;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.3645637780427933294) ) ) {
result[0] += 0.003857800328285483;
} else {
result[0] += -3.989240574645929e-05;
}
}
}
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.002316905301995575862) ) ) {
result[0] += -0.0015465506975598454;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.04953387938439846733) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.02013669814914465298) ) ) {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.01015182444825768644) ) ) {
result[0] += 0.0013600838682302468;
} else {
result[0] += -0.0022044240100406428;
}
} else {
result[0] += 0.0019608047504935974;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.07078067958354951339) ) ) {
result[0] += -0.002961597429988284;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1146875023841858049) ) ) {
if ( LIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1015231758356094499) ) ) {
result[0] += -0.0002992771213611063;
} else {
result[0] += 0.0028018938479729845;
}
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1253482997417450229) ) ) {
result[0] += -0.0022391430013921046;
} else {
if ( UNLIKELY( !(data[0].missing != -1) || (data[0].fvalue <= (double)0.1392544656991958896) ) ) {
result[0] += 0.0017059282790964855;
} else {
result[0] += 2.059491248909573e-07;
}
}
}
}
}
}
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03037329390645027508) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02811878360807896007) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02741368114948273052) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01486094482243061239) ) ) {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.007557749515399337682) ) ) {
result[0] += -6.8004290789539e-05;
} else {
result[0] += 0.0037993254420880308;
}
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02382359746843576778) ) ) {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.01729299407452345241) ) ) {
result[0] += -0.005041503996830243;
} else {
if ( LIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.02109239343553781856) ) ) {
result[0] += -0.0008419938162591404;
} else {
result[0] += -0.004228732025398701;
}
}
} else {
result[0] += 0.0017571992523631138;
}
}
} else {
result[0] += 0.0050124691449711265;
}
} else {
result[0] += -0.006660392670951029;
}
} else {
if ( UNLIKELY( !(data[1].missing != -1) || (data[1].fvalue <= (double)0.03944835253059864738) ) ) {
result[0] += 0.003738077903505076;
} else {
result[0] += 0.00018268323229209452;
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
