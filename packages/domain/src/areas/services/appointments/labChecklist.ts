import { entriesOfLabels, type ListEntry } from '../../../core/lists/parkLists.ts';

/** A laboratory's number. In the specs 1 is the international parallel laboratory, 2 the joint innovation laboratory. */
export type LabType = number;

/** The specs' laboratories. A park's own are in `ParkLists`. */
export const labTypeLabels: Record<LabType, string> & Record<1 | 2, string> = {
  1: '国际生物医药平行实验室',
  2: '联合创新实验室',
};

export interface LabGroup {
  label: string;
  /** Chinese names by flag. The flags keep their spelling on the wire, `lonChromatography` too. */
  flags: Readonly<Record<string, string>>;
}

/** Which services a company asks for. A missing flag is false. */
export type LabFlags = Readonly<Record<string, boolean>>;

const certification: LabGroup = {
  label: '认证与验证',
  flags: {
    instrumentsEquipmentVerification: '仪器设备验证',
    computerizedSystemVerification: '计算机化系统验证',
    cleaningDisinfection: '清洁消毒',
    cleaningVerification: '清洁验证',
    utilityVerification: '公用系统验证',
    bioSafetyTesting: '生物安全检测',
    instrumentManagement: '仪器管理',
    laboratoryRelocation: '实验室搬迁',
  },
};

const parallel: LabGroup[] = [
  {
    label: '色谱分析',
    flags: {
      liquidChromatography: '液相色谱',
      gasChromatography: '气相色谱',
      lonChromatography: '离子色谱',
    },
  },
  {
    label: '质谱分析',
    flags: {
      gasChromatographySpectrometry: '气相色谱-质谱联用',
      liquidChromatographySpectrometry: '液相色谱-质谱联用',
      highResolutionSpectrometry: '高分辨质谱',
    },
  },
  {
    label: '光谱分析',
    flags: {
      ultravioletSpectrum: '紫外光谱',
      infraredSpectrum: '红外光谱',
      plasmaEmissionSpectrum: '等离子体发射光谱',
      xrayDiffraction: 'X射线衍射',
      ramanSpectra: '拉曼光谱',
    },
  },
  {
    label: '生物制品检测',
    flags: {
      flowCytometry: '流式细胞仪',
      polymeraseChainReactor: '聚合酶链式反应仪（PCR）',
      gelImagingSystem: '凝胶成像系统',
    },
  },
  {
    label: '其他检测',
    flags: {
      microbiologyLaboratory: '微生物实验室',
      automaticDissolutionTester: '自动溶出仪',
      laserParticleSizer: '激光粒度仪',
      capillaryElectrophoresisApparatus: '毛细管电泳仪',
      electronicSolDetector: '电雾式检测器',
      attenuationSealingTester: '真空衰减密封性测试仪',
      // The flag's name leaves its meaning open; this is the nearest laboratory equipment.
      caseUltra: '超低温保存箱',
    },
  },
  certification,
];

const innovation: LabGroup[] = [
  {
    label: '药物及代谢产物生物分析',
    flags: {
      pk: '药代动力学（PK）',
      pd: '药效动力学（PD）',
      ada: '抗药抗体（ADA）',
      nab: '中和抗体（NAb）',
      bioMarkers: '生物标志物',
    },
  },
  {
    label: '药物CMC与结构确证',
    flags: {
      compoundTest: '化合物检测',
      peptideAminoAcidAnalysis: '多肽及氨基酸分析',
      impurityIdentification: '杂质鉴定',
      massSpectrometryStudy: '质谱研究',
    },
  },
  {
    label: '中药与保健品',
    flags: {
      activeIngredients: '有效成分分析',
      drugDetection: '药物检测',
      residuesDetection: '残留物检测',
    },
  },
  {
    label: '临床质谱',
    flags: {
      individualizedMedication: '个体化用药',
      steroidHormones: '类固醇激素',
      hormoneDetection: '激素检测',
      diseaseDiagnosis: '疾病诊断',
      geneticMetabolicDisease: '遗传代谢病',
    },
  },
  {
    label: '生物分析方法开发',
    flags: {
      methodologyDevelopment: '方法学开发',
      methodologyValidation: '方法学验证',
      plasmaStabilityAnalysis: '血浆稳定性分析',
      biologicalMetabolicStability: '生物代谢稳定性',
      apoptosisDetection: '细胞凋亡检测',
      migrationInvasionAnalysis: '细胞迁移与侵袭分析',
      photoAnalysis: '细胞成像分析',
      rnaVaccine: 'RNA疫苗',
      evaluationVitro: '体外药效评价',
      cellKillingAnalysis: '细胞杀伤分析',
      analysisGeneTherapy: '基因治疗分析',
    },
  },
  certification,
];

export const labChecklists: Record<LabType, readonly LabGroup[]> = { 1: parallel, 2: innovation };

/** The specs' laboratories as a park's list. */
export const specLabs = (): ListEntry[] =>
  entriesOfLabels(labTypeLabels).map((lab) => ({
    ...lab,
    children: labChecklists[Number(lab.id)]?.map(({ label, flags }, index) => ({
      id: `group${index + 1}`,
      name: label,
      children: entriesOfLabels(flags),
    })),
  }));

/** A laboratory's checklist, without the groups that hold nothing. */
export const labGroupsOf = (groups: readonly ListEntry[] = []): LabGroup[] =>
  groups.flatMap(({ name: label, children = [] }) =>
    children.length > 0
      ? { label, flags: Object.fromEntries(children.map(({ id, name }) => [id, name])) }
      : [],
  );
