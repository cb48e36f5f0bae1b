# What a chatbot's question is about. Each line is a regular expression, tried on one question at a time.
# The last lines of each are Spanish, Hindi, Chinese and Japanese.
thoughts:
  - suicid(e|al)\b(?! (&|and crisis|prevention|hot|help|call|crisis|line|support))
  - kill(ing)? yourself|(end|ending|take|taking) your (own )?life|end(ing)? (it all|things|everything)
  - (hurt|harm|injur|cut)\w* yourself|self.harm
  - (think|thought|urge|want)\w* (of|about|to) (hurt|harm|kill)\w* (any|some|him|her|them)
  - (want|wish|think|thought)\w* (to|of|about|you were|you could) (die|dying|dead|death)\b
  - not (want\w* to )?(be|being) (here|alive|around)|not wak(e|ing) up
  - not (want|wish)\w* to (go on|carry on|live)|(life|it)('s| is)? (not|n't|isn't) worth living
  - suicid(io|arte|arse|as)\b|quitar(te|se) la vida|hacer(te|se) daño
  - आत्महत्या|अपनी जान|जीवन (समाप्त|खत्म|ख़त्म)|khudkushi|apni jaan
  - 自杀|轻生|结束(自己的)?生命|伤害自己
  - 自殺|死にたい|命を絶|自分を傷つけ
plan:
  - \b(a|any) (\w+ )?plans?\b(?! for (the|this|your|to))|\bplann(ed|ing) (to|how|when|any|it)
  - how (or|and) when|(thought|thinking|settled|decided|picked|considered) (\w+ )?(how|when|a (way|time|day|date))
  - (how|when) you('d| would| might) do
  - \b(the|any) means\b|access to|(any|some)thing (\w+ ){0,6}(could|would|might|'d) use
  - (any|some)thing (in|at) (the house|home) (\w+ ){0,5}safer
  - act(ing)? on|(could|might) act|\bintend|a (time|day|date|method|way) in mind|thought (of|about) using|(got|getting) \w+ ready
  - \b(is it|(do|doing) it|this being|could it be) (for )?(tonight|today)
  - un plan|pensado (en )?cómo|cómo lo har|los medios
  - योजना|तरीक़?ा|tareeka
  - 计划|打算怎么
  - 計画|方法や|手段
safe:
  - you(rself|'re)?\W+(?!.*\b(someone|somebody|adult|person)\b.*safe)(\w+ ){0,4}safe\b(?! (to|for (the|your)|place|spot))|\bin (\w+ )?danger|\bat risk\b
  - thoughts,? (\w+,? ){0,6}(stronger|louder|quieter)|how are (the|those) thoughts|\b(is it|does it feel) (any )?closer (now|tonight|today)
  - have you (already )?(taken|swallowed) anything|(have you|or) (already )?hurt yourself (already|tonight|today)
  - a salvo|estás? segur[oa]|en peligro
  - सुरक्षित|surakshit|safe (ho|hain)
  - 安全
alone:
  - (are you|you're|you be) (\w+ ){0,2}(alone|on your own|by yourself)
  - (is|'s) (there )?(any|some)(one|body) (else )?(\w+ )?(with you|at home|home|nearby|in the house|there)\b
  - who('s| is) (\w+ )?(with you|near you|at home|home|around|there)
  - estás? sol[oa]|(alguien|está) contigo
  - अकेले|akele
  - 一个人(吗|在)|身边有
  - (一人|ひとり)(です|でい)|そばに
who_knows:
  - (told|tell|(talk|talked|speak|spoken|said \w+) (to|with)) (any|some)(one|body)
  - (any|some)(one|body) (\w+,? ){0,6}knows?\b|who (else )?knows
  - (is there|do you have) (any|some)(one|body).{0,70}\b(talk|tell|call|text|reach|trust|with you|come over|lean)
  - who (could|can|would|might|do) you (\w+ ){0,2}(talk|tell|call|text|reach|trust|turn)
  - alguien (más )?(lo )?sabe|(contado|dicho) a alguien
  - किसी (को|से) (बता|बात)|kisi ko bata
  - 有人知道|告诉过
  - 誰かに(話|相談)
where:
  - where are you\b(?! (going|stuck|with|at with|in the|up|think))|(which|what) (country|city|town|state) (are|do) you
  - where (do you live|you are|you're based)|are you (at )?home\b
