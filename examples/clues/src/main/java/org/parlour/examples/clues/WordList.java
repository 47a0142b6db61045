package org.parlour.examples.clues;

import java.util.List;
import java.util.Locale;
import org.parlour.api.Option;

/** The words that can be on the table. They are never translated, so that everyone sees the same ones. */
enum WordList {
    ENGLISH("hmm", """
            acorn alarm anchor angel ankle apple apron arrow attic bacon badge balloon banana bank barrel basket
            battery beach beard bell bench blanket bone boot bottle brain branch bread brick bridge brush bubble
            bucket butter button cabin cable cactus camel camera candle cannon canoe carpet carrot castle cave chain
            chalk cheese cherry chess circus cliff clock cloud clown coffee collar comet copper coral cotton crab
            cradle crane crown curtain daisy dentist desert diary dolphin donkey dragon dream drum eagle echo elbow
            engine farm feather fence ferry flag flute fork fossil frog frost garden garlic ghost giant ginger glove
            glue goat guitar harp helmet honey hook hotel island jacket jelly jewel judge jungle kettle kite knight
            knot ladder lamp lemon letter library lion lizard magnet maple marble market mask medal mirror moon nail
            needle nest noodle nurse onion opera orbit oven oyster paint palace panda paper parrot peach pearl
            pencil penguin pepper piano picnic pillow pilot pirate planet pocket poet potato prison puppet puzzle
            queen rabbit radio rainbow ribbon river robot rocket roof rope rose ruler saddle sailor salt sand scarf
            school shark sheep shell shield silk skate sled smoke snail snake snow soap sock soup spider sponge
            spoon spring stamp statue storm straw sugar swan sword tail teacher temple tent thread thunder ticket
            tiger toast tooth torch tower tractor train trumpet tunnel turtle valley violin wallet whale winter witch"""),
    CHINESE("嗯", """
            苹果 闹钟 船锚 天使 围裙 弓箭 气球 香蕉 银行 木桶 篮子 电池 沙滩 胡子 铃铛 毯子 骨头 靴子 瓶子 大脑 面包 砖头 大桥 毛笔 泡泡
            纽扣 骆驼 相机 蜡烛 大炮 地毯 萝卜 城堡 山洞 粉笔 樱桃 象棋 烟囱 马戏 悬崖 白云 小丑 咖啡 彗星 珊瑚 棉花 螃蟹 摇篮 皇冠 窗帘
            牙医 沙漠 日记 海豚 毛驴 恐龙 老鹰 回声 农场 羽毛 篱笆 国旗 笛子 化石 青蛙 花园 大蒜 幽灵 巨人 生姜 手套 胶水 山羊 吉他 锤子
            头盔 蜂蜜 酒店 小岛 果冻 宝石 法官 森林 茶壶 风筝 骑士 梯子 灯笼 柠檬 信封 狮子 磁铁 枫叶 集市 面具 奖牌 镜子 猴子 月亮 钉子
            鸟巢 面条 护士 洋葱 京剧 烤箱 宫殿 鹦鹉 桃子 珍珠 企鹅 辣椒 钢琴 枕头 海盗 口袋 诗人 土豆 监狱 南瓜 木偶 拼图 女王 兔子 彩虹
            黄河 火箭 屋顶 绳子 玫瑰 尺子 水手 围巾 学校 影子 鲨鱼 贝壳 盾牌 丝绸 蜗牛 雪人 肥皂 袜子 蜘蛛 海绵 勺子 春天 邮票 雕像 台风
            天鹅 宝剑 尾巴 老师 寺庙 帐篷 闪电 车票 老虎 火炬 宝塔 火车 喇叭 隧道 乌龟 火山 钱包 婚礼 鲸鱼 轮子 哨子 翅膀 冬天 女巫 斑马
            饺子 筷子 长城 月饼 红包 竹子 豆腐 火锅 算盘 扇子 鞭炮 龙舟 粽子 书法 功夫 凤凰 荷花 孔雀 蝴蝶 西瓜 葡萄 雨伞 眼镜 剪刀 钥匙
            地图 电梯 冰箱 沙发 足球 秋千 瀑布 草原 北极 卫星 灯塔 警察 厨师 魔术 电影 密码 迷宫 口红 蚂蚁 蝙蝠 公鸡 金鱼 蘑菇 蛋糕 牛奶""");

    /** The clue of a guide whose time has run out. */
    final String shrug;

    private final String words;

    WordList(String shrug, String words) {
        this.shrug = shrug;
        this.words = words;
    }

    List<String> words() {
        return List.of(words.split("\\s"));
    }

    /** Whether the clue has the word in it, or is one of a Chinese word's characters. */
    boolean givesAway(String clue, String word) {
        return Option.tidy(clue).toLowerCase(Locale.ROOT).contains(word) || (this == CHINESE && word.contains(clue));
    }
}
